//! Links to a search, an exercise or a lesson. Each is JSON without the fields that are as usual.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use tictactree::formats::{Link, LinkError, LinkKind};
use tictactree::teaching::Exercise;
use tictactree::{GameState, Rules};

use super::context::Lab;
use super::lessons::slide::{Lesson, Scene, Slide};
use super::lessons::state::LessonRequest;
use super::lessons::stored::Search;
use super::page::{Page, ShowPage};
use super::practice::graded::GradedRequest;
use super::practice::state::{Drill, PracticeRequest};
use super::subject::recipe::Recipe;
use super::subject::state::{Exhibit, SubjectRequest};
use super::tree::state::TreeRequest;
use crate::app::services::links::{OpenLink, hand_out, is_shared, json_in, refusal};
use crate::app::services::phrase::phrase;
use crate::app::services::screen::{Screen, Show};
use crate::app::services::stage::Stage;

const MOST_SLIDES: usize = 200;

pub fn plugin(app: &mut App) {
    let share = share.run_if(is_shared(|screen| screen == Screen::Lab));
    app.add_systems(
        Update,
        (share, share_lesson, open).in_set(Stage::Request).before(super::lessons::handler::update),
    );
}

type Fields = Map<String, Value>;

/// What a slide, a search or an exercise can have beside its search.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Extras {
    /// An exercise's, in place of the search.
    code: Option<String>,
    drill: Drill,
    windows: bool,
    /// The step at which it opens, or else it opens on the finished search.
    step: Option<u32>,
    title: String,
    note: String,
    scene: Scene,
}

/// Without a name it is the paper's.
#[derive(Serialize, Deserialize)]
struct LinkedLesson {
    name: Option<String>,
    slides: Vec<Fields>,
}

fn fields(exhibit: Exhibit, extras: Extras) -> Fields {
    let objects = [json!(Search::new(exhibit)), json!(extras)];
    objects
        .iter()
        .filter_map(Value::as_object)
        .flatten()
        .map(|(name, it)| (name.clone(), it.clone()))
        .collect()
}

fn plain_exhibit() -> Exhibit {
    Exhibit {
        problem: GameState::new(Rules::CLASSIC).into(),
        recipe: Recipe::PLAIN,
        twin: None,
        is_numbered: false,
    }
}

/// Links that have been handed out rely on these.
fn usual() -> Fields {
    let mut usual = fields(plain_exhibit(), default());
    usual.insert("board".into(), Value::Null);
    usual
}

fn write(exhibit: Exhibit, extras: Extras) -> Fields {
    let (mut fields, usual) = (fields(exhibit, extras), usual());
    fields.retain(|name, value| !value.is_null() && usual.get(name) != Some(value));
    fields
}

fn read(given: Fields) -> Result<(Exhibit, Extras), LinkError> {
    let mut fields = usual();
    fields.extend(given);
    let (search, extras) = (Search::deserialize(&fields), Extras::deserialize(&fields));
    let (search, extras) = search.ok().zip(extras.ok()).ok_or(LinkError::Damaged)?;
    Ok((search.exhibit(), extras))
}

fn share(lab: Lab, mut commands: Commands) {
    if let Some(task) = lab.graded() {
        return hand_out(task.stamped().link(), &mut commands);
    }
    let (subject, run) = (&lab.subject, &lab.tree.first);
    let (kind, content) = match (lab.page(), &lab.lessons.open) {
        (Page::Practice, _) => {
            let (drill, windows) = (lab.practising.drill, lab.practising.in_full);
            let is_as_printed = |it: &&Exercise| subject.recipe.options.order == it.options().order;
            let code = subject.exercise().filter(is_as_printed).map(ToString::to_string);
            let exhibit = if code.is_some() { plain_exhibit() } else { subject.exhibit() };
            (
                LinkKind::Exercise,
                json!(write(exhibit, Extras { code, drill, windows, ..default() })),
            )
        }
        (_, Some((lesson, _))) => return hand_out(link_to(lesson, &lab), &mut commands),
        _ => {
            let step = (!run.is_over()).then(|| run.step() as u32);
            (LinkKind::Tree, json!(write(subject.exhibit(), Extras { step, ..default() })))
        }
    };
    hand_out(Link::new(kind, content.to_string()), &mut commands);
}

fn link_to(Lesson { name, slides }: &Lesson, lab: &Lab) -> Result<Link, LinkError> {
    let slide = |slide: &Slide| {
        let [title, note] = [&slide.title, &slide.note].map(|it| lab.say(it.clone()));
        let step = slide.step.and_then(|step| step.try_into().ok());
        write(slide.exhibit.clone(), Extras { step, title, note, scene: slide.scene, ..default() })
    };
    let slides = slides.iter().filter(|_| name.is_some()).map(slide).collect();
    Link::new(LinkKind::Lesson, json!(LinkedLesson { name: name.clone(), slides }).to_string())
}

fn share_lesson(mut requests: MessageReader<LessonRequest>, lab: Lab, mut commands: Commands) {
    for request in requests.read() {
        if let &LessonRequest::Share(place) = request
            && let Some(lesson) = lab.lessons.all.get(place)
        {
            hand_out(link_to(lesson, &lab), &mut commands);
            // The dialog would dim the notice that says so.
            lab.send(LessonRequest::Browse(false));
        }
    }
}

fn open(mut links: MessageReader<OpenLink>, mut commands: Commands) {
    for OpenLink(link) in links.read() {
        let opened = match link.kind() {
            LinkKind::Tree => open_tree(link, &mut commands),
            LinkKind::Exercise => open_exercise(link, &mut commands),
            LinkKind::Lesson => open_lesson(link, &mut commands),
            _ => continue,
        };
        match opened {
            Ok(()) => commands.write_message(Show(Screen::Lab)),
            Err(error) => commands.write_message(refusal(&error)),
        };
    }
}

fn open_tree(link: &Link, commands: &mut Commands) -> Result<(), LinkError> {
    let (exhibit, Extras { step, .. }) = read(json_in(link)?)?;
    commands.write_message(SubjectRequest::Show(Box::new(exhibit)));
    commands.write_message(TreeRequest::OpenAt(step.map_or(usize::MAX, |step| step as usize)));
    commands.write_message(ShowPage(Page::Tree));
    Ok(())
}

fn open_exercise(link: &Link, commands: &mut Commands) -> Result<(), LinkError> {
    let given: Fields = json_in(link)?;
    let Extras { code, drill, windows, .. } =
        Extras::deserialize(&given).map_err(|_| LinkError::Damaged)?;
    commands.write_message(match code {
        Some(code) => SubjectRequest::OpenCode(code),
        None => SubjectRequest::Show(Box::new(read(given)?.0)),
    });
    commands.write_message(GradedRequest::Close);
    commands.write_message(PracticeRequest::SetDrill(drill));
    commands.write_message(PracticeRequest::AskInFull(windows));
    commands.write_message(ShowPage(Page::Practice));
    Ok(())
}

fn open_lesson(link: &Link, commands: &mut Commands) -> Result<(), LinkError> {
    let LinkedLesson { name, slides } = json_in(link)?;
    let slide = |fields| {
        let (exhibit, Extras { step, title, note, scene, .. }) = read(fields)?;
        let [title, note] = [title, note].map(|text| phrase("verbatim").with("text", text));
        Ok(Slide { id: None, title, note, scene, exhibit, step: step.map(|it| it as usize) })
    };
    commands.write_message(match (&name, slides.len()) {
        (None, _) => LessonRequest::OpenPaper,
        (_, 0) => return Err(LinkError::Damaged),
        (_, 1..=MOST_SLIDES) => {
            let slides = slides.into_iter().map(slide).collect::<Result<_, LinkError>>()?;
            LessonRequest::OpenLinked(Lesson { name, slides })
        }
        _ => return Err(LinkError::TooLarge),
    });
    Ok(())
}
