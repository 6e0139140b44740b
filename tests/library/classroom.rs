//! Exercises, their codes, the marking of a student's work, and class lists.

use std::collections::HashSet;

use serde_json::Value as Json;
use tictactree::support::Language;
use tictactree::support::language::Messages;
use tictactree::teaching::{
    ClassListError, CodeError, Exercise, Fault, Field, Practice, Prediction, Roster, Shape,
    ShapeError, Work,
};
use tictactree::textbook::tree::{NodeId, NodeKind};
use tictactree::textbook::{Algorithm, Options, Problem, Ties};
use tictactree::{GameState, Mark};

use crate::abstract_trees::{TEXTBOOK, random_lists, tree};

fn shape(depth: usize, branching: usize) -> Shape {
    Shape::default().resized(depth, branching).unwrap()
}

fn practice(problem: impl Into<Problem>) -> Practice {
    Practice::new(Algorithm::AlphaBeta, &problem.into(), Options::new()).unwrap()
}

fn node(practice: &Practice, name: &str) -> NodeId {
    practice.tree.ids().find(|&id| practice.tree.vertex(id).unwrap().to_string() == name).unwrap()
}

fn remark(practice: &Practice, work: &Work) -> Option<String> {
    let mistake = practice.check(work).err()?;
    Some(Messages::new(Language::En).say(practice.explain(&mistake, Language::En)))
}

#[test]
#[cfg(feature = "render")]
fn a_class_gets_different_trees_with_about_as_many_cuts_and_never_none() {
    use tictactree::teaching::{ClassList, Homework};
    use tictactree::textbook::tree::StepKind;

    for shape in
        [shape(2, 2), shape(2, 3), shape(3, 3), shape(4, 2), shape(3, 4).with_first(Mark::O)]
    {
        let homework = Homework::new(&ClassList::unnamed(60).unwrap(), shape, 7).unwrap();
        let exercises = || homework.sheets.iter().map(|sheet| &sheet.exercise);
        assert_eq!(exercises().map(|it| it.tree.to_string()).collect::<HashSet<_>>().len(), 60);
        let cuts = |it: &Exercise| {
            it.search().steps().iter().filter(|it| it.kind == StepKind::Cut).count()
        };
        let (fewest, most) =
            (exercises().map(cuts).min().unwrap(), exercises().map(cuts).max().unwrap());
        assert!(fewest > 0 && most - fewest <= 2, "{shape:?}: {fewest} to {most}");
        assert!(exercises().all(|it| it.tree.leaves().len() == shape.leaves()));
    }
}

#[test]
#[cfg(feature = "render")]
fn a_classs_answers_vary_and_a_late_enrolment_changes_no_other_sheet() {
    use tictactree::teaching::{ClassList, Homework};

    let mut class = ClassList::default();
    class.names = (0..120).map(|number| format!("Student {number}")).collect();
    let exercises = |class: &ClassList, shape| {
        Homework::new(class, shape, 7)
            .unwrap()
            .sheets
            .into_iter()
            .map(|it| it.exercise)
            .collect::<Vec<_>>()
    };
    for (shape, patterns) in
        [(shape(3, 2), 4), (shape(2, 3), 4), (shape(3, 3).with_first(Mark::O), 20)]
    {
        let all = exercises(&class, shape);
        let moves: Vec<_> =
            all.iter().map(|it| it.search().best_move().unwrap().to_string()).collect();
        for best in ["B", "C", "D"].iter().take(shape.branching()) {
            assert!(
                moves.iter().filter(|it| it == best).count() >= 60 / shape.branching(),
                "{shape:?} {best}"
            );
        }
        let skipped: HashSet<_> = all.iter().map(|it| it.search().pruned_leaves()).collect();
        assert!(skipped.len() >= patterns, "{shape:?}: {}", skipped.len());
        for exercise in &all[..20] {
            let root = exercise.tree.vertices().next().unwrap();
            let value = |child| {
                let below = tree(&exercise.tree.text(child)).with_first(shape.first.opponent());
                practice(below).tree.answer().score
            };
            let best = exercise.search().answer().score;
            assert_eq!(exercise.tree.children(root).filter(|&it| value(it) == best).count(), 1);
            assert_eq!(exercise.to_string().parse().as_ref(), Ok(exercise));
        }
    }

    let before = exercises(&class, shape(3, 2));
    class.names.insert(3, "Late".into());
    class.names.push("student  5".into());
    let mut after = exercises(&class, shape(3, 2));
    let (_, namesake) = (after.remove(3), after.pop().unwrap());
    assert!(after == before && namesake != before[5]);
    assert_eq!(class.repeated(), ["student  5"]);
}

#[test]
fn a_printed_code_gives_the_same_tree_for_good() {
    for (code, lists) in [
        (
            "0001-2427",
            "[[[16,8,16],[16,7,19],[5,2,4]],[[6,19,9],[8,18,2],[19,7,19]],[[13,8,18],[9,16,9],[10,1,2]]]",
        ),
        ("0005-030J", "[[2,2],[16,7]]"),
        (
            "J4Q-612-4E2",
            "[[[2,16,2],[10,5,2],[6,4,11]],[[16,15,8],[17,10,16],[5,15,5]],[[13,11,14],[9,14,3],[2,14,20]]]",
        ),
    ] {
        assert_eq!(code.parse::<Exercise>().unwrap().tree.to_string(), lists);
    }
}

#[test]
fn a_code_is_read_as_it_is_typed_and_a_slip_is_caught() {
    let shapes =
        [shape(2, 17), shape(5, 2).with_first(Mark::O), shape(3, 3).with_ties(Ties::Search)];
    for (shape, seed) in shapes.into_iter().zip([0, 12_345_678, u64::MAX]) {
        let exercise = shape.exercise(seed);
        let code = exercise.to_string();
        let sloppy = format!(
            " {} ",
            code.to_lowercase().replace('-', " ").replace('0', "о").replace('1', "l")
        );
        assert_eq!((code.parse(), sloppy.parse()), (Ok(exercise.clone()), Ok(exercise)));
        for (place, right) in code.char_indices().filter(|it| it.1 != '-') {
            for wrong in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars().filter(|&it| it != right) {
                let typed = format!("{}{wrong}{}", &code[..place], &code[place + 1..]);
                assert_eq!(typed.parse::<Exercise>(), Err(CodeError::Unknown), "{typed}");
            }
        }
    }
    assert_eq!("ABC".parse::<Exercise>(), Err(CodeError::Length(3)));
}

#[test]
fn a_shape_without_cuts_or_past_the_limits_is_refused() {
    let resized =
        |depth, branching| Shape::default().resized(depth, branching).and_then(Shape::printable);
    assert_eq!([resized(1, 3), resized(3, 1)], [Err(ShapeError::NoCuts); 2]);
    assert_eq!([resized(16, 2), resized(usize::MAX, 17)], [Err(ShapeError::TooLarge); 2]);
    assert_eq!(resized(2, usize::MAX), Err(ShapeError::TooWide));
    assert_eq!([resized(4, 3), resized(6, 2)], [Err(ShapeError::TooLargeToPrint); 2]);
}

#[test]
fn a_value_or_its_bound_is_accepted_and_a_wrong_one_is_explained() {
    // C returns 2 as a bound, and its true value is 1.
    let practice = practice(tree("[[3,12,8],[2,4,1],[14,5,3]]"));
    let with = |name, field, text: &str| {
        let mut work = practice.solution(Language::En);
        work.entries.insert((node(&practice, name), field), text.into());
        remark(&practice, &work)
    };
    for right in ["2", "<=2", " ≤ 2 ", "3", "<= 3", "+2,0"] {
        assert_eq!(with("C", Field::Value, right), None, "{right}");
    }
    for (name, field, text, words) in [
        ("C", Field::Value, "4", "At C, MIN has seen only 2 when the rest is cut."),
        ("C", Field::Value, "1", "It returns the lowest, 2, not 1."),
        ("C", Field::Value, "=1", "It returns the lowest, 2, not 1."),
        ("C", Field::Value, ">=2", "so the value is ≤ 2."),
        ("C", Field::Value, "=2", "so the value is ≤ 2."),
        ("B", Field::Value, "12", "takes the lowest of 3, 12, 8. That is 3, not 12."),
        ("B", Field::Value, "<=3", "The value of B is exactly 3"),
        ("B", Field::Value, "three", "is not a number"),
        ("D", Field::Value, "", "Next comes the value of D."),
        ("C", Field::Alpha, "-inf", "α arrives as 3, and a MIN node never changes α."),
        ("B", Field::Beta, "8", "So it ends as 3, not 8."),
    ] {
        let said = with(name, field, text).unwrap_or_default();
        assert!(said.contains(words), "{name} {text}: {said}");
    }
    assert_eq!(with("C", Field::Beta, "inf"), None, "some courses cut before they lower β");
}

#[test]
fn cuts_are_checked_in_the_order_of_the_search_and_not_given_away() {
    let practice = practice(tree(TEXTBOOK));
    let mut work = practice.solution(Language::En);
    work.cuts.insert(node(&practice, "M"));
    assert!(
        remark(&practice, &work)
            .unwrap()
            .contains("D has α = 3 and β = 5, and a cut needs α\u{a0}≥\u{a0}β")
    );
    work.cuts.remove(&node(&practice, "J"));
    assert!(
        remark(&practice, &work)
            .unwrap()
            .starts_with("The move to J is cut. By then C has α = 3 ≥ β = 2: MAX")
    );
    work.entries.remove(&(node(&practice, "C"), Field::Value));
    assert_eq!(
        remark(&practice, &work).unwrap(),
        "Nothing is wrong so far. Next comes the value of C."
    );
}

#[test]
fn on_any_tree_or_position_the_solution_passes_and_each_single_slip_is_found() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut problems: Vec<Problem> = (0..40)
        .map(|round| {
            tree(&random_lists(&mut rng, 4).to_string()).with_first(Mark::BOTH[round % 2]).into()
        })
        .collect();
    problems.extend(
        ["o.x/x../xoo", "xx./oox/..."].map(|rows| rows.parse::<GameState>().unwrap().into()),
    );
    let texts = [Language::En, Language::Ru].map(Messages::new);
    for (round, problem) in problems.iter().enumerate() {
        let algorithm = if round % 7 == 0 { Algorithm::Minimax } else { Algorithm::AlphaBeta };
        let practice =
            Practice::new(algorithm, problem, Options::new().with_ties(Ties::ALL[round / 2 % 2]))
                .unwrap();
        let text = &texts[round % 2];
        let solution = practice.solution(text.language);
        assert_eq!(practice.check(&solution), Ok(()), "{problem:?}");
        let found = |work: &Work| {
            let mistake = practice.check(work).unwrap_err();
            assert!(!text.say(practice.explain(&mistake, text.language)).contains('{'));
            mistake
        };
        for &(id, field) in
            solution.entries.keys().filter(|it| practice.prunes() || it.1 == Field::Value)
        {
            let mut work = solution.clone();
            work.entries.insert((id, field), "77".into());
            assert_eq!((found(&work).node, found(&work).fault.field()), (id, Some(field)));
        }
        let is_marked_or_visited = |&id: &NodeId| {
            practice.tree.is_cut(id) || practice.tree.node(id).kind() != NodeKind::Pruned
        };
        for node in practice.tree.ids().skip(1).filter(is_marked_or_visited) {
            let mut work = solution.clone();
            let fault = if work.cuts.remove(&node) { Fault::MissedCut } else { Fault::WrongCut };
            work.cuts.extend((fault == Fault::WrongCut).then_some(node));
            assert_eq!((found(&work).node, found(&work).fault), (node, fault));
        }
        for question in practice.questions() {
            assert_eq!(question.choices.iter().filter(|&&it| it == question.right).count(), 1);
            assert!(text.say(practice.ask(&question, text.language)).ends_with('?'));
            let labels =
                question.choices.iter().map(|&it| text.say(practice.describe(it, text.language)));
            assert_eq!(labels.collect::<HashSet<_>>().len(), question.choices.len());
        }
    }
}

#[test]
fn the_questions_ask_about_every_cut() {
    let practice = practice(tree(TEXTBOOK));
    let cuts: Vec<_> =
        practice.questions().into_iter().filter(|it| it.right == Prediction::Cut).collect();
    assert_eq!(cuts.iter().map(|it| it.node).collect::<Vec<_>>(), [node(&practice, "C")]);
    let empty: Problem = GameState::new(tictactree::Rules::CLASSIC).into();
    assert!(Practice::new(Algorithm::AlphaBeta, &empty, Options::new()).is_none());
}

/// A student who follows the pseudocode of a course.
struct Student<'a> {
    practice: &'a Practice,
    ties: Ties,
    fails_hard: bool,
    work: Work,
}

impl Student<'_> {
    fn search(
        &mut self,
        node: &Json,
        id: NodeId,
        maximises: bool,
        [mut alpha, mut beta]: [f64; 2],
    ) -> f64 {
        let Some(children) = node.as_array() else { return node.as_f64().unwrap() };
        let mut best = if maximises { f64::NEG_INFINITY } else { f64::INFINITY };
        let mut returned = None;
        for (child, child_id) in children.iter().zip(self.practice.tree.children(id)) {
            if returned.is_some() {
                self.work.cuts.insert(child_id);
                continue;
            }
            let value = self.search(child, child_id, !maximises, [alpha, beta]);
            best = if maximises { best.max(value) } else { best.min(value) };
            let (limit, is_beyond) =
                if maximises { (beta, value > beta) } else { (alpha, value < alpha) };
            if is_beyond || value == limit && self.ties == Ties::Cut {
                returned = Some(if self.fails_hard { limit } else { best });
            } else if maximises {
                alpha = alpha.max(value);
            } else {
                beta = beta.min(value);
            }
        }
        let own = if maximises { alpha } else { beta };
        let value = returned.unwrap_or(if self.fails_hard { own } else { best });
        for (field, number) in [(Field::Value, value), (Field::Alpha, alpha), (Field::Beta, beta)] {
            self.work.entries.insert((id, field), number.to_string());
        }
        value
    }
}

#[test]
fn only_what_a_fail_soft_or_a_fail_hard_search_returns_is_right() {
    let mut rng = fastrand::Rng::with_seed(5);
    let (text, mut mixtures) = (Messages::new(Language::Ru), 0);
    for round in 0..300 {
        let (lists, first, ties) =
            (random_lists(&mut rng, 4), Mark::BOTH[round % 2], Ties::ALL[round / 2 % 2]);
        let problem = tree(&lists.to_string()).with_first(first).into();
        let practice =
            &Practice::new(Algorithm::AlphaBeta, &problem, Options::new().with_ties(ties)).unwrap();
        let right = [false, true].map(|fails_hard| {
            let work = Work { has_windows: true, ..Work::default() };
            let mut student = Student { practice, ties, fails_hard, work };
            student.search(
                &lists,
                NodeId::ROOT,
                first == Mark::X,
                [f64::NEG_INFINITY, f64::INFINITY],
            );
            assert_eq!(practice.check(&student.work), Ok(()), "{lists} {first} {ties}");
            student.work.entries.retain(|key, _| key.1 == Field::Value);
            Work { has_windows: false, ..student.work }
        });
        assert_eq!(
            practice.check(&practice.solution(Language::En)),
            Ok(()),
            "{lists} {first} {ties}"
        );
        let branches = || practice.tree.ids().filter(|&id| practice.tree.descendants(id) > 0);
        for (own, other) in [(&right[0], &right[1]), (&right[1], &right[0])] {
            for (id, value) in branches().flat_map(|id| (-3..=3).map(move |value| (id, value))) {
                let mut work = own.clone();
                work.entries.insert((id, Field::Value), value.to_string());
                let verdict = practice.check(&work);
                assert_eq!(
                    verdict.is_ok(),
                    right.contains(&work),
                    "{lists} {first} {ties} {work:?}"
                );
                if let Err(mistake) = verdict {
                    assert!(!text.say(practice.explain(&mistake, Language::Ru)).contains('{'));
                    mixtures += usize::from(other.entry(id, Field::Value) == value.to_string());
                }
            }
        }
    }
    assert!(mixtures > 100, "{mixtures}");
}

#[test]
fn a_true_value_that_the_search_never_sees_is_wrong_and_so_is_a_change_of_convention() {
    let practice = practice(tree("[5,[[5,9],[3,[7,1]]],[[2,[4,8,0]],6],[[6,6],[6,9]]]"));
    let with = |values: &[(&str, &str)]| {
        let mut work = Work { has_windows: false, ..practice.solution(Language::En) };
        work.entries.extend(
            values.iter().map(|&(name, it)| ((node(&practice, name), Field::Value), it.into())),
        );
        remark(&practice, &work).unwrap_or_default()
    };
    assert!(with(&[("H", "2")]).ends_with("the highest of 2, 4. That is 4, not 2."));
    assert!(with(&[("Q", "0")]).ends_with("It returns the lowest, 4, not 0."));
    assert!(with(&[("Q", "5")]).contains("(fail-soft). Keep to one way"));
    assert!(
        with(&[("O", "5"), ("G", "5"), ("C", "5")])
            .contains("(fail-hard). Q is entered with α = 5")
    );
    assert!(with(&[("I", "6")]).starts_with("I is cut"));
    assert_eq!(with(&["O", "G", "C", "Q", "H", "D"].map(|name| (name, "<=5"))), "");
}

/// The names, or `None` where the columns have to be chosen.
fn names(bytes: &[u8]) -> Result<Option<Vec<String>>, ClassListError> {
    let roster = Roster::parse(&Roster::read_text(bytes, None)?.text, &[])?;
    let columns = roster.name_columns();
    (!columns.is_empty()).then(|| Ok(roster.class(&columns)?.names)).transpose()
}

fn assert_names(text: &str, expected: &str) {
    assert_eq!(
        names(text.as_bytes()).unwrap().map(|it| it.join("/")),
        Some(expected.into()),
        "{text}"
    );
}

#[test]
fn a_gradebook_gives_its_names_and_nothing_else() {
    for (file, expected) in [
        ("grades", "Lee, Ann/Chen, Bo"),
        ("semi", "Lee, Ann/Chen, Bo"),
        ("canvas", "Lee, Ann/Chen, Bo"),
        ("moodle", "Ann Lee/Bo Chen"),
        ("heading-camel", "Ann Lee/Bo Chen"),
        ("blackboard", "Lee Ann/Chen Bo"),
        ("classroom", "Lee Ann/Chen Bo"),
        ("role", "Ann Lee/Bo Chen/Cy Dee"),
        ("heading-ru", "Иванов Пётр/Ли Анна"),
        ("moodle-ru", "Иванов Пётр/Ли Анна"),
        ("journal-ru", "Иванов Пётр Ильич/Ли Анна"),
    ] {
        let path = format!("{}/tests/data/class_lists/{file}.csv", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(path).unwrap();
        assert_names(&text, expected);
        // The same cells, copied from a spreadsheet.
        let delimiter = if text.contains(';') { b';' } else { b',' };
        let mut builder = csv::ReaderBuilder::new();
        let rows = builder
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        let line = |row: csv::StringRecord| row.iter().collect::<Vec<_>>().join("\t") + "\r\n";
        assert_names(&rows.into_records().flatten().map(line).collect::<String>(), expected);
    }
}

#[test]
fn a_class_list_is_read_as_people_save_it() {
    for text in [
        "Ann Lee\nПётр Иванов",
        "Ann Lee\rПётр Иванов\r",
        "\u{feff}Name\r\n  Ann\tLee \r\n\r\nПётр\u{a0}Иванов\r\n",
        "sep=;\nKlasse 7b;\n;\nNr;Name;Surname\n1;Ann;Lee\n---\n2;Пётр;Иванов\n",
        "First name,Last name\n\"Ann\",Lee\nПётр,Иванов\n,\n",
        "First name, Last name, Town\nAnn, Lee, Leeds\nПётр, Иванов, Тверь",
        "Ann,Lee\nПётр,Иванов",
        "```csv\nAnn Lee,72\nПётр Иванов,41\n```",
        "1. Ann Lee <ann@example.org>\n2) Пётр Иванов",
        "s1001,Ann,Lee,ann@example.org,B+\ns1002,Пётр,Иванов,,A",
        "Ann Lee, 72\nПётр Иванов, absent",
        "Ann Lee;4,5;зачёт\nПётр Иванов;3,5;незачёт",
        "Student,Name,Parent name,Username\ns1,Ann Lee,Al Lee,al\ns2,Пётр Иванов,Илья Иванов,pi",
        "Name,First name,Last name\nAnn Lee,Ann,Lee\nПётр Иванов,Пётр,Иванов",
        "Oppilas,Arvosana\nAnn Lee,9\nПётр Иванов,7\nTotal,16",
        "Name,Comment\nAnn Lee,\"late;\nthen ill\"\nName,Comment\nПётр Иванов,",
        "| Student | Mark |\n|---|--:|\n| Ann Lee | 5 |\n| Пётр Иванов | 4 |",
    ] {
        assert_names(text, "Ann Lee/Пётр Иванов");
    }
    assert_names(
        "Name\nLee, Ann\nBo Chen\nGarcía López, Ana María",
        "Lee, Ann/Bo Chen/García López, Ana María",
    );
    assert_names("Иванов;Пётр;Ильич;5\nЛи;Анна;Львовна;4", "Иванов Пётр Ильич/Ли Анна Львовна");
    for list in ["Student A/Student S/Ученик И", "Team 1/Team 2", "Al \"B\" <b>&/🦊/?"] {
        assert_names(&list.replace('/', "\n"), list);
    }
    let wide: Vec<u8> = "\u{feff}Ученик Б\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(names(&wide).unwrap().unwrap(), ["Ученик Б"]);
    for (text, cause) in [
        (" \n".into(), "no names"),
        ("Name,Grade\n".into(), "no names"),
        ("A\n".repeat(1001), "more than 1000"),
        ("A\n".repeat(400_000), "more than 1000"),
        (format!("A\n{}", "B".repeat(121)), "line 2"),
        ("A\n\"B\nC\n".into(), "line 2"),
        ("A\n\n\n\"B\nC\n".into(), "line 4"),
        ("Name,Note\nAnn,\"late\nBo,\n".into(), "line 2"),
        ("PK\x03\x04\0\0".into(), "not text"),
        (" ".repeat(2 << 20), "1 MiB"),
    ] {
        assert!(names(text.as_bytes()).unwrap_err().to_string().contains(cause), "{text:.30}");
    }
}

#[test]
fn a_title_above_a_list_without_headings_is_left_out_and_named() {
    let assert_left_out = |text: String, title: &[&str]| {
        let roster = Roster::parse(&text, &[]).unwrap();
        let class = roster.class(&roster.name_columns()).expect(&text);
        assert_eq!(class.names, ["Ann Lee", "Bo Chen", "Cy Dee"], "{text}");
        assert_eq!(class.left_out, title, "{text}");
    };
    let plain = "Ann Lee\nBo Chen\nCy Dee";
    for table in [
        "Ann Lee,72\nBo Chen,41\nCy Dee,",
        "Ann Lee, 72\nBo Chen, 41\nCy Dee, 9",
        "Ann;Lee;72\nBo;Chen;41\nCy;Dee;9",
        "s1,Ann,Lee\ns2,Bo,Chen\ns3,Cy,Dee",
        "1\tAnn Lee\n2\tBo Chen\n3\tCy Dee",
    ] {
        for title in ["CS 101, autumn 2026", "Группа 7Б", "Algorithms homework"] {
            assert_left_out(format!("{title}\n{table}"), &[title]);
            assert_left_out(format!("{title}\r\n\r\n{table}"), &[title]);
        }
    }
    for title in ["CS 101, autumn 2026", "Algorithms", "Intro to AI", "My class:"] {
        assert_left_out(format!("{title}\n\n{plain}"), &[title]);
    }
    assert_left_out(format!("CS 101\nAutumn 2026\n---\n{plain}"), &["CS 101", "Autumn 2026"]);
    let grades = "Ann Lee,72\nBo Chen,41\nCy Dee,9";
    for (top, left_out) in [
        ("CS 101,,", &["CS 101"][..]),
        ("# Exported: 2026\n# Source: Moodle", &["# Exported: 2026", "# Source: Moodle"]),
        ("Intro to AI, autumn 2026", &["Intro to AI, autumn 2026"]),
        ("Game Theory\n", &["Game Theory"]),
        ("Luokka 7b\nOppilas,Arvosana", &["Luokka 7b", "Oppilas"]),
        ("CS 101\nName,Grade", &["CS 101"]),
    ] {
        assert_left_out(format!("{top}\n{grades}"), left_out);
    }
}

#[test]
fn the_usual_headings_are_left_out_without_a_word() {
    for (text, left_out) in [
        ("Name\nAnn Lee\nBo Chen", &[][..]),
        ("ФИО\nAnn Lee\nBo Chen", &[]),
        ("ID;First name;Last name\n1;Ann;Lee\nID;First name;Last name\n2;Bo;Chen", &[]),
        ("Student,Grade\nAnn Lee,72\nBo Chen,41\nTotal,113", &["Total"]),
    ] {
        let roster = Roster::parse(text, &[]).unwrap();
        let class = roster.class(&roster.name_columns()).unwrap();
        assert_eq!(class.names, ["Ann Lee", "Bo Chen"], "{text}");
        assert_eq!(class.left_out, left_out, "{text}");
    }
}

#[test]
fn a_first_student_is_not_taken_for_a_title() {
    for (text, expected) in [
        ("Ann Lee\n\nBo Chen\nCy Dee", "Ann Lee/Bo Chen/Cy Dee"),
        ("Ana María Ruiz\n\nBo Chen\n\nCy Dee", "Ana María Ruiz/Bo Chen/Cy Dee"),
        ("Ana María Ruiz\nBo Chen,41\nCy Dee,9", "Ana María Ruiz/Bo Chen/Cy Dee"),
        ("Ana María Ruiz,absent\nBo Chen,41\nCy Dee,9", "Ana María Ruiz/Bo Chen/Cy Dee"),
        ("Bo Chen\nLee, Ann\nDee, Cy", "Bo Chen/Lee, Ann/Dee, Cy"),
        ("Ann Lee 2\nBo Chen\nCy Dee", "Ann Lee 2/Bo Chen/Cy Dee"),
        ("Team 1\n\nTeam 2\nTeam 3", "Team 1/Team 2/Team 3"),
    ] {
        assert_names(text, expected);
    }
}

#[test]
fn where_the_names_are_unclear_no_column_is_guessed() {
    for text in [
        "Ann Lee,Biology\nBo Chen,Physics",
        "Ann Lee, Biology\nBo Chen, Biology",
        "Ann,Lee,Leeds\nBo,Chen,York",
        "Ann Lee,Student\nBo Chen,Auditor",
        "Ann Lee,sick\nBo Chen,72",
        "Müller;gut\nWeber;mangelhaft",
        "Name,Name\nAnn Lee,Al Lee",
        "Name,Grade\nLee, Ann,72\nBo Chen,41",
        "ann@example.org\nbo@example.org",
        "1001,72\n1002,41",
        "Ann Lee,72\nBo Chen;41",
    ] {
        assert_eq!(names(text.as_bytes()).unwrap(), None, "{text}");
    }
}
