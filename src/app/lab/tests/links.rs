use tictactree::formats::{Link, LinkKind};
use tictactree::teaching::Shape;

use super::{ask, has_tree, in_lab};
use crate::app::lab::lessons::state::{Caption, Lessons};
use crate::app::lab::practice::state::Practising;
use crate::app::lab::{
    Drill, Example, LessonRequest, Page, PracticeRequest, ShowPage, Subject, SubjectRequest,
    TreeLab, TreeRequest,
};
use crate::app::services::screen::Screen;
use crate::app::tests::Rig;

/// A new window that has opened `link`.
fn opened(link: &str) -> Rig {
    let mut rig = Rig::new("");
    rig.paste(link);
    ask(&mut rig, TreeRequest::Step(0));
    assert_eq!((rig.notices(), rig.screen()), (vec![], Screen::Lab));
    rig
}

#[test]
fn a_search_opens_with_its_options_at_its_step() {
    for example in Example::all() {
        let mut sender = in_lab("", example);
        ask(&mut sender, TreeRequest::Seek(3));
        let mut rig = Rig::new(&sender.share());
        rig.until(|rig| rig.screen() == Screen::Lab && has_tree(rig));
        assert_eq!(rig.get::<Subject>().exhibit(), sender.get::<Subject>().exhibit());
        assert_eq!(rig.get::<TreeLab>().first.step(), 3);
    }
}

/// This is version 1. It must open like this for good.
#[test]
fn a_link_that_names_only_a_tree_is_the_papers_alpha_beta() {
    let rig = opened(
        &Link::new(LinkKind::Tree, r#"{"position":"[[3,12],[2,4]]","turn":"o"}"#)
            .unwrap()
            .to_string(),
    );
    let stored = serde_json::json!(crate::app::lab::lessons::stored::Search::new(
        rig.get::<Subject>().exhibit()
    ));
    let expected = serde_json::json!({
        "position": "[[3,12],[2,4]]", "board": null, "rule": null, "turn": "o", "algorithm": "alpha-beta", "scoring": "paper",
        "order": "rows", "ties": "cut", "table": false, "deepening": false, "depth": null, "beside": null, "numbered": false,
    });
    assert_eq!(stored, expected);
}

#[test]
fn an_exercise_opens_in_practice_by_its_code_or_its_tree() {
    for request in [
        SubjectRequest::Generate(Shape::default(), 5),
        SubjectRequest::TypeTree("[[1,2],[0,7]]".into()),
    ] {
        let mut sender = in_lab("", Example::Paper);
        ask(&mut sender, request);
        ask(&mut sender, ShowPage(Page::Practice));
        ask(&mut sender, PracticeRequest::SetDrill(Drill::StepByStep));
        let link = sender.share();
        let mut rig = opened(&link);
        let [theirs, ours] = [&sender, &rig]
            .map(|it| (it.get::<Subject>().problem(), it.get::<Subject>().exercise().cloned()));
        assert_eq!((ours, rig.get::<Practising>().drill), (theirs, Drill::StepByStep));
        assert_eq!(rig.share(), link);
    }
}

#[test]
fn a_lesson_is_shown_and_is_stored_only_on_request() {
    let mut sender = in_lab("", Example::Paper);
    for (title, example) in ["<b>One</b>", "Два"].into_iter().zip(Example::all()) {
        ask(&mut sender, SubjectRequest::UseExample(example));
        sender.until(has_tree);
        ask(
            &mut sender,
            LessonRequest::SetCaption(Caption {
                lesson: "Cuts".into(),
                title: title.into(),
                note: "Why?".into(),
                ..Caption::default()
            }),
        );
        ask(&mut sender, LessonRequest::Add);
    }
    ask(&mut sender, LessonRequest::Open(1, 1));
    let link = sender.share();
    let mut rig = opened(&link);
    assert_eq!((rig.get::<Lessons>().all.len(), rig.share()), (1, link.clone()));
    ask(&mut rig, LessonRequest::Keep);
    ask(&mut rig, LessonRequest::Keep);
    assert_eq!((rig.get::<Lessons>().all.len(), rig.share()), (2, link.clone()));

    sender.paste(&link);
    ask(&mut sender, LessonRequest::Keep);
    assert_eq!(sender.get::<Lessons>().all[2].name.as_deref(), Some("Cuts (2)"));
}
