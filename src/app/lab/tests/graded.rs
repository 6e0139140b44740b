use std::fs;

use egui_kittest::kittest::Queryable;
use tictactree::support::Language;
use tictactree::teaching::{ClassList, Field, HandedIn, Homework, Shape, Status, Topic};
use tictactree::textbook::tree::NodeId;

use super::ask;
use crate::app::lab::homework::marking::{Marking, MarkingRequest};
use crate::app::lab::homework::state::{Draft, Setting, Students};
use crate::app::lab::practice::answers::Answers;
use crate::app::lab::practice::graded::{Graded, GradedRequest, OpenTask};
use crate::app::lab::{HomeworkRequest, PracticeRequest};
use crate::app::services::screen::{Screen, Show};
use crate::app::services::storage::StoredList;
use crate::app::tests::{Rig, wait, window};

fn task(rig: &Rig) -> &OpenTask {
    rig.get::<Graded>().0.as_ref().unwrap()
}

#[test]
fn older_answers_replace_newer_ones_only_on_request() {
    let mut class = ClassList::default();
    class.names = vec!["Ann Lee".into()];
    let blank = Homework::new(&class, Shape::default(), 1).unwrap().key("w").students.remove(0);
    let mut rig = Rig::new("");
    let write = |rig: &mut Rig, text: &str| {
        ask(rig, PracticeRequest::Write(NodeId::ROOT, Field::Value, text.into()))
    };
    ask(&mut rig, GradedRequest::Open(Box::new(blank)));
    write(&mut rig, "1");
    let mut older = Box::new(task(&rig).stamped());
    older.saved = Some(1);
    write(&mut rig, "2");
    for (request, kept) in
        [(GradedRequest::Open(older.clone()), "2"), (GradedRequest::Replace(older), "1")]
    {
        ask(&mut rig, request);
        assert_eq!(task(&rig).work.entry(NodeId::ROOT, Field::Value), kept);
    }
}

#[test]
fn a_homework_is_set_done_over_a_restart_handed_in_and_marked() {
    for (topic, language) in
        [(Topic::AlphaBeta, "en"), (Topic::Mcts, "ru"), (Topic::Evaluation, "en")]
    {
        let (folder, home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let path = |name: &str| folder.path().join(name);
        let teacher = &mut window(&format!("--lang {language}"), 800.0, 600.0);
        ask(teacher.state_mut(), Show(Screen::Lab));
        ask(teacher.state_mut(), HomeworkRequest::Open);
        let draft = teacher.state().get::<Setting>().draft.clone().unwrap();
        let (students, shape) =
            (Students::new("Ann Lee\nBo Kim".into()), draft.shape.with_topic(topic));
        let draft = Draft { students, shape, is_graded: true, ..draft };
        teacher
            .state_mut()
            .send_all([HomeworkRequest::Change(draft), HomeworkRequest::Print(path("w.pdf"))]);
        wait(teacher, |rig| !rig.get::<Setting>().is_busy());
        let tasks = HandedIn::in_archive(&fs::read(path("w-tasks.zip")).unwrap()).unwrap();
        fs::write(path("task.txt"), &tasks[1].content).unwrap();

        let mut student = Rig::at(home.path(), "");
        student.open(&path("task.txt"));
        student.until(|rig| rig.get::<Graded>().0.is_some() && rig.screen() == Screen::Lab);
        let solution = task(&student).practice.solution(Language::En);
        student.send_all(
            solution
                .entries
                .clone()
                .into_iter()
                .map(|((id, field), text)| PracticeRequest::Write(id, field, text)),
        );
        student.send_all(solution.cuts.iter().copied().map(PracticeRequest::ToggleCut));
        assert!(student.get::<StoredList<Answers>>().entries().is_empty());
        student.settle();
        drop(student);

        let mut student = Rig::at(home.path(), "");
        assert_eq!(task(&student).work, solution);
        ask(&mut student, GradedRequest::Close);
        student.open(&path("task.txt"));
        student.until(|rig| rig.get::<Graded>().0.is_some());
        fs::create_dir(path("in")).unwrap();
        student.answer_dialogs(Some(path("in/answers")));
        student.send(GradedRequest::HandIn);
        student.settle();

        let requests = [
            MarkingRequest::Show(true),
            MarkingRequest::UseAnswers(path("in")),
            MarkingRequest::UseKey(path("w-key.json")),
        ];
        teacher.state_mut().send_all(requests);
        wait(teacher, |rig| rig.get::<Marking>().result.is_some());
        let book = teacher.state().get::<Marking>().result.clone().unwrap().unwrap();
        let results: Vec<_> = book.students.iter().map(|it| (it.status, it.points)).collect();
        assert_eq!(results, [(Status::Missing, 0), (Status::Marked, 100)]);
        teacher.get_by_label("Bo Kim: 100/100");

        teacher.state_mut().send(MarkingRequest::Show(false));
        teacher.state_mut().open(&path("in/answers.txt"));
        wait(teacher, |rig| rig.get::<Graded>().0.is_some());
        teacher.run_steps(4);
        assert_eq!(task(teacher.state()).work, solution);
        assert!(["Check", "Solution"].iter().all(|it| teacher.query_by_label(it).is_none()));
    }
}
