//! Class lists and gradebooks, as people save them.

use tictactree::teaching::{ClassListError, Roster};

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
fn headings_in_the_windows_languages_are_no_students() {
    for (text, expected) in [
        ("学号,姓名,班级\n101,李明,一班\n102,王婷,二班", "李明/王婷"),
        ("姓名\n李明\n王婷\n平均分", "李明/王婷"),
        (
            "姓,名,メールアドレス\n佐藤,花子,a@example.org\n鈴木,一郎,b@example.org",
            "佐藤 花子/鈴木 一郎",
        ),
        ("氏名\n佐藤花子\n名取一郎", "佐藤花子/名取一郎"),
        ("이름\n김민준\n성지우", "김민준/성지우"),
        ("성지우\n김민준", "성지우/김민준"),
        (
            "STT;Họ và tên;Lớp\n1;Nguyễn Văn An;Chuyên Tin\n2;Lê Thị Hoa;Chuyên Toán",
            "Nguyễn Văn An/Lê Thị Hoa",
        ),
        (
            "Nombre,Apellido(s),Ciudad\nAna,García López,León\nLuis,Pérez,Vigo",
            "Ana García López/Luis Pérez",
        ),
    ] {
        assert_names(text, expected);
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
