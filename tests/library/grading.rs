//! A graded homework, from the files that go out to the gradebook.

use tictactree::formats::Link;
use tictactree::support::language::{Language, Messages};
use tictactree::teaching::{
    Assignment, ClassList, Field, Gradebook, HandedIn, Homework, Key, KeyError, Shape, Slip,
    Status, Topic,
};
use tictactree::textbook::tree::NodeId;

fn homework(names: &[&str], topic: Topic, seed: u64) -> Homework {
    let mut class = ClassList::default();
    class.names = names.iter().map(ToString::to_string).collect();
    Homework::new(&class, Shape::default().with_topic(topic), seed).unwrap()
}

fn solved(task: &Assignment, saved: i64) -> Assignment {
    let (mut task, practice) = (task.clone(), task.practice().unwrap());
    let solution = practice.solution(Language::En);
    solution
        .entries
        .into_iter()
        .for_each(|((id, field), text)| task.answers.write(&practice.tree, id, field, text));
    solution.cuts.into_iter().for_each(|id| task.answers.toggle(&practice.tree, id));
    task.saved = Some(saved);
    task
}

fn text(task: &Assignment) -> String {
    task.file(&task.link().unwrap().to_string(), &Messages::new(Language::En))
}

fn file(path: &str, content: impl Into<Vec<u8>>) -> HandedIn {
    HandedIn { path: path.into(), content: content.into() }
}

fn results(book: &Gradebook) -> Vec<(Status, u32, usize)> {
    book.students.iter().map(|it| (it.status, it.points, it.remarks.len())).collect()
}

#[test]
fn what_is_handed_out_comes_back_and_is_marked_on_every_topic() {
    for &topic in Topic::ALL {
        let names = ["Ann Lee", "=Bo/Kim", "ann  lee"];
        let printed =
            homework(&names, topic, 3).graded("week 3".into(), Some("https://example.org/".into()));
        let [(_, key), (_, links), (_, tasks)] = &printed.print(Language::Ru).unwrap().extras[..]
        else {
            panic!()
        };
        let (key, tasks) = (Key::parse(key).unwrap(), HandedIn::in_archive(tasks).unwrap());
        let paths: Vec<_> = tasks.iter().map(|it| it.path.as_str()).collect();
        assert_eq!(
            paths,
            ["Ann Lee - week 3.txt", "Bo Kim - week 3.txt", "ann lee (2) - week 3.txt"]
        );
        assert!(str::from_utf8(links).unwrap().contains("'=Bo/Kim,https://example.org/#ttt1"));
        assert_eq!(results(&key.grade(&tasks, Language::En)), [(Status::Blank, 0, 1); 3]);

        let answer = |it: &HandedIn| {
            let link = Link::find(str::from_utf8(&it.content).unwrap()).unwrap().unwrap();
            file(&it.path, text(&solved(&Assignment::from_link(&link).unwrap(), 1)))
        };
        let book = key.grade(&tasks.iter().map(answer).collect::<Vec<_>>(), Language::En);
        assert_eq!(results(&book), [(Status::Marked, 100, 0); 3], "{topic}");
        let mut csv = Vec::new();
        book.write_csv(&mut csv).unwrap();
        assert!(str::from_utf8(&csv).unwrap().contains("\n'=Bo/Kim,100,100,marked,"));
    }
}

#[test]
fn a_missing_doubled_damaged_or_borrowed_answer_is_reported() {
    let names = [
        "Ann Lee",
        "Bo Kim",
        "Cy Ng",
        "Di Wu",
        "Ed Oz",
        "Fay Li",
        "Gus Po",
        "Иван Петров",
        "Ann Lee Smith",
        "Hal Yu",
    ];
    let key = homework(&names, Topic::AlphaBeta, 3).key("w");
    let right = |student: usize, saved| solved(&key.students[student], saved);
    let mut wrong = right(0, 9);
    wrong.answers.write(
        &key.students[0].practice().unwrap().tree,
        NodeId::ROOT,
        Field::Value,
        "99".into(),
    );
    let mut forged = right(0, 5);
    forged.student = "Fay Li".into();
    let mut retyped = right(9, 5);
    retyped.answers = wrong.answers.clone();
    let utf16: Vec<u8> = [0xfeff]
        .into_iter()
        .chain(text(&right(7, 5)).encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect();
    let files = [
        file("Ann Lee_1_assignsubmission_file/last.txt", text(&wrong)),
        file("Ann Lee_1_assignsubmission_file/old.txt", text(&right(0, 5))),
        file("kimbo_7_8_Ann Lee - w - answers.txt", text(&right(0, 5))),
        file("upload.txt", &text(&right(3, 5))[..200]),
        file(
            "Oz, Ed/a.txt",
            text(&solved(&homework(&names, Topic::AlphaBeta, 4).key("v").students[4], 5)),
        ),
        file("f.txt", text(&forged)),
        file("Gus Po_2/onlinetext.html", format!("<p>{}</p>", right(6, 5).link().unwrap())),
        file("Gus Po_2/receipt.txt", "Submitted."),
        file("Петров Иван_3/ответы.txt", utf16),
        file("Ann Lee Smith_4/a.txt", text(&right(8, 5))),
        file("h.txt", text(&retyped)),
        file("notes.pdf", [0, 159, 146]),
        file(
            "z.txt",
            text(&solved(&homework(&["Zed"], Topic::AlphaBeta, 3).key("w").students[0], 5)),
        ),
    ];
    let book = key.grade(&files, Language::En);
    use Status::*;
    let statuses: Vec<_> = results(&book).into_iter().map(|it| (it.0, it.2)).collect();
    assert_eq!(
        statuses,
        [
            (Marked, 2),
            (SomebodyElses, 1),
            (Missing, 0),
            (Damaged, 1),
            (OtherHomework, 1),
            (SomebodyElses, 1),
            (Marked, 0),
            (Marked, 0),
            (Marked, 0),
            (Marked, 1)
        ]
    );
    assert!(
        (90..100).contains(&book.students[0].points) && book.students[0].slip == Some(Slip::Value)
    );
    assert!(book.students[0].first_error.as_ref().unwrap().ends_with("not 99."));
    assert!([1, 5, 9].iter().all(|&it| book.students[it].remarks[0].contains("Ann Lee")));
    assert_eq!(
        book.unmatched.iter().map(|it| it.0.as_str()).collect::<Vec<_>>(),
        ["notes.pdf", "z.txt"]
    );
    assert_eq!(book.commonest_errors().iter().map(|it| it.1).sum::<usize>(), 2);
}

#[test]
fn a_late_enrolment_changes_nobodys_link_and_other_files_are_no_key() {
    let [before, after] =
        [&["Ann", "Cy"][..], &["Ann", "Bo", "Cy"]].map(|it| homework(it, Topic::Mcts, 1).key("w"));
    assert_eq!(before.students[1].link(), after.students[2].link());
    for (json, error) in [
        ("{}", KeyError::NoKey),
        ("%PDF", KeyError::NoKey),
        (r#"{"homework_key":2}"#, KeyError::Newer),
    ] {
        assert_eq!(Key::parse(json.as_bytes()).err(), Some(error));
    }
}

#[test]
fn a_sender_is_known_without_accents_and_no_failed_attempt_goes_unreported() {
    let key = homework(&["José García", "Bo Kim", "Ann Lee"], Topic::Minimax, 1).key("week");
    let [bo, ann] = [1, 2].map(|it| text(&solved(&key.students[it], 5)));
    let files = [
        file("garciajose_14_25_answers.txt", &*bo),
        file("Zed Unknown_108_assignsubmission_file/Bo Kim - week.txt", &*bo),
        file("Ann Lee_1_assignsubmission_file/first.txt", &*ann),
        file("Ann Lee_1_assignsubmission_file/final.txt", &ann[..ann.len() - 30]),
        file("Ann Lee_1_assignsubmission_file/receipt.txt", "Submitted on Monday"),
    ];
    let book = key.grade(&files, Language::En);
    let expected =
        [(Status::SomebodyElses, 0, 1), (Status::Marked, 100, 1), (Status::Marked, 100, 1)];
    assert_eq!(results(&book), expected);
    assert!(book.students[1].remarks[0].contains("not in the class list"));
    assert!(book.students[2].remarks[0].contains("final.txt” is damaged"));
}
