//! Tells the columns of a class list that hold names from all others.

use std::collections::HashSet;

/// The words of a heading over a part of a name, over a whole name, and between those.
const PARTS: &str = "first last sur given family middle fore vor nach фамилия имя отчество \
    nombre nombres apellido apellidos họ tên đệm lót 姓 名 氏 성 이름";
const WHOLES: &str = "name names фио student students pupil pupils learner participant ученик \
    ученика ученики студент студента студенты учащийся учащегося обучающийся обучающегося ребенка \
    alumno alumna estudiante họcsinh sinhviên 学生 生徒 학생";
const JOINERS: &str =
    "full display and of иимя иотчество полное полностью completo y del và 字 前 명";
/// A heading with one of these is over names, whatever stands below it.
const SURE: &str =
    "name first last фио фамилия имя отчество nombre apellido tên họ 姓 名 氏 성 이름";
/// Roles and marks, which are words but not names.
const NOT_NAMES: &str = "student teacher instructor ta tutor observer guest active inactive yes no \
    pass passed fail failed excellent present absent excused ученик ученица студент студентка \
    учитель преподаватель староста да нет отлично хорошо удовлетворительно неудовлетворительно \
    зачет незачет зачтено незачтено";
/// What gradebooks put among the names, on rows that are no student's.
const NOT_STUDENTS: &str = "pointspossible points date classaverage overallaverage average total \
    studenttest итого всего среднее среднийбалл общеесреднее среднийбаллкласса дата баллы \
    promedio mediageneral promediogeneral tổng trungbình 合计 总计 平均 平均分 合計 합계 평균";

/// The letters and digits of a cell, in lower case.
pub(super) fn folded(cell: &str) -> String {
    cell.to_lowercase().replace('ё', "е").replace(|it: char| !it.is_alphanumeric(), "")
}

fn is_among(words: &str, cell: &str) -> bool {
    let cell = folded(cell);
    words.split(' ').any(|word| word == cell)
}

fn mentions(words: &str, heading: &str) -> bool {
    words.split(' ').any(|word| heading.contains(word))
}

pub(super) fn is_summary(name: &str) -> bool {
    is_among(NOT_STUDENTS, name)
}

/// Whether a cell is a number, a code, an address, a grade or a role.
pub(super) fn is_data(cell: &str) -> bool {
    let first_word = cell.split(' ').next().unwrap_or_default();
    !cell.contains(char::is_alphabetic)
        || first_word.contains(|it: char| it.is_numeric() || "@/".contains(it))
        || matches!(cell.trim_end_matches(['+', '-', '*']).as_bytes(), [b'A'..=b'F'])
        || is_among(NOT_NAMES, cell)
}

/// Whether more than half of the cells pass `test`.
fn mostly(cells: &[&str], test: impl Fn(&str) -> bool) -> bool {
    2 * cells.iter().filter(|cell| test(cell)).count() > cells.len()
}

/// Whether `heading` stands over names, as `FirstName` and `ФИО ученика` do and `Student ID` does
/// not. `Student` may also be a role, or stand over numbers, so the `cells` below it decide.
pub(super) fn heads_names(heading: &str, cells: &[&str], follows_words: bool) -> bool {
    fn is_known(text: &str) -> bool {
        let mut words = [PARTS, WHOLES, JOINERS].into_iter().flat_map(|it| it.split(' '));
        text.is_empty() || words.any(|word| text.strip_prefix(word).is_some_and(is_known))
    }
    let (is_one_word, heading) = (!heading.contains(' '), folded(heading));
    let is_name = |cell: &str| !is_data(cell) && (cell.contains(' ') || !follows_words);
    let is_sure = mentions(SURE, &heading);
    (is_sure || is_one_word && mentions(WHOLES, &heading) && mostly(cells, is_name))
        && heading.len() < 100
        && is_known(&heading)
}

/// Whether `first` is a heading in any language: a word over numbers or addresses, in a row that
/// has no full name.
pub(super) fn heads_data(first: &[String], columns: &[Vec<&str>]) -> bool {
    let words = || first.iter().zip(columns).filter(|(cell, _)| !is_data(cell));
    words().any(|(_, below)| !below.is_empty() && below.iter().all(|it| is_data(it)))
        && words().all(|(cell, below)| !cell.contains(' ') || !mostly(below, |it| !is_data(it)))
}

/// Of the columns with these headings over names, those that make one name together.
pub(super) fn by_headings(headings: &[(usize, &str)]) -> Vec<usize> {
    let headings: Vec<_> = headings.iter().map(|&(column, it)| (column, folded(it))).collect();
    let (parts, wholes): (Vec<_>, Vec<_>) = headings.iter().partition(|it| mentions(PARTS, &it.1));
    let chosen = match (&parts[..], &wholes[..]) {
        // `Name` beside `Surname` is the other part.
        ([_], [(_, whole)]) if whole == "name" => headings.iter().collect(),
        ([] | [_], [_]) => wholes,
        ([_], []) | ([_, _, ..], _) => parts,
        _ => Vec::new(),
    };
    let has_duplicates = chosen.iter().map(|it| &it.1).collect::<HashSet<_>>().len() < chosen.len();
    chosen.iter().map(|it| it.0).filter(|_| !has_duplicates).collect()
}

/// The columns that make a name, judged by their filled cells alone; none if that is unclear.
/// `is_typed` if a comma and a space separate them, as in `Lee, Ann`.
pub(super) fn by_content(columns: &[Vec<&str>], is_typed: bool) -> Vec<usize> {
    let filled: Vec<usize> = (0..columns.len()).filter(|&it| !columns[it].is_empty()).collect();
    let is_no_name = |cell: &str| match filled.len() {
        1 => cell.contains('@') || cell.chars().all(char::is_numeric),
        _ => is_data(cell),
    };
    let words: Vec<usize> =
        filled.iter().copied().filter(|&it| !mostly(&columns[it], is_no_name)).collect();
    // Beside a full name stands something else, and so may a word that repeats or has no capital.
    let is_part = |&column: &usize| {
        let cells = &columns[column];
        let varies = cells.iter().collect::<HashSet<_>>().len() > (cells.len() / 2).min(4);
        let is_other = mostly(cells, |it| it.contains(' ') || it.starts_with(char::is_lowercase));
        (varies || column == words[0])
            && (is_typed || !is_other)
            && !cells.iter().any(|it| is_data(it))
    };
    let is_third_part =
        |cell: &str| ["ич", "на", "Jr.", "Sr.", "II"].iter().any(|it| cell.ends_with(it));
    let is_clear = match words[..] {
        [] | [_] => true,
        [first, second] if second == first + 1 => words.iter().all(is_part),
        [first, _, third] if third == first + 2 => {
            words[..2].iter().all(is_part) && mostly(&columns[third], is_third_part)
        }
        _ => false,
    };
    // Where rows differ in their delimiter, a grade can end up in a name's cell.
    let hides_data = |cell: &&str| {
        cell.split([',', ';', '|']).skip(1).any(|it| !it.is_empty() && is_data(it.trim()))
    };
    let is_clean = !words.iter().any(|&it| columns[it].iter().any(hides_data));
    if is_clear && is_clean { words } else { Vec::new() }
}
