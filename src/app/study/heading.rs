//! Which game is being studied, whether it is saved, and the way to fetch the one from Play.

use bevy_egui::egui::{Sense, Ui, WidgetInfo, WidgetType, vec2};
use tictactree::game::Origin;
use tictactree::rules::Ending;
use tictactree::support::Charset;

use crate::app::services::phrase::phrase;
use crate::app::services::storage::{ChangeCharset, charset_name, file_name};
use crate::app::session::keys::SAVE;
use crate::app::session::widgets::SessionView;
use crate::app::session::{PlayRequest, SaveRequest};
use crate::app::theme::icon;
use crate::app::theme::widgets::{Button, Look};
use crate::app::theme::{names, style, widgets};

const TOOL_WIDTH: f32 = 32.0;

/// The title, and the line under it.
fn describe(view: &SessionView) -> [String; 2] {
    let game = view.shown.game();
    let file = view.shown.file().map(|file| file_name(file.path()));
    let title = names::heading(game).map(|title| view.say(title)).or(file);
    let (result, details) = (game.result(), game.details());
    let is_worth_saying =
        |ending| !matches!(ending, Ending::Line | Ending::FullBoard | Ending::Unstated);
    let has_record = result.is_some() || game.origin() != Origin::SetUp;
    let parts = [
        title.is_some().then(|| names::game(game.rules())),
        has_record.then(|| match result.and_then(|it| names::person(game, it.winner()?)) {
            Some(name) => phrase("name-wins").with("name", name),
            None => names::outcome(result.map(|result| result.outcome)),
        }),
        result.filter(|it| is_worth_saying(it.ending)).map(|it| names::ending(game, it)),
        Some(phrase("moves-count").count("count", game.number_of(game.main_end()))),
        game.renju_opening().map(names::renju_opening),
        details
            .event
            .as_ref()
            .filter(|&it| title.as_ref() != Some(it))
            .map(|it| phrase("verbatim").with("text", it)),
        details.round.as_ref().map(|it| phrase("in-round").with("round", it)),
        details
            .date
            .as_ref()
            .map(|it| phrase("verbatim").with("text", view.text.recorded_date(it))),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().map(|part| view.say(part)).collect();
    [title.unwrap_or_else(|| view.say(names::game(game.rules()))), parts.join(" · ")]
}

fn can_fetch(view: &SessionView) -> bool {
    let live = view.live().game();
    !live.line().is_empty() && !view.shown.studied.has_main_line_of(live)
}

fn fetch_button<'a>(view: &'a SessionView, label: String) -> Button<'a> {
    let warning = view.live().is_rated_so_far().then(|| format!("\n{}", view.say("unrates")));
    let tip = view.say("study-live-tip") + &warning.unwrap_or_default();
    Button::plain(view, icon::DOWNLOAD_SIMPLE, label, tip).enabled(can_fetch(view))
}

/// Whoever comes from a game that has just ended, or to an empty board, expects to find that game.
pub fn offer_live_game(ui: &mut Ui, view: &SessionView) {
    let is_fresh = view.live().game().result().is_some() && view.live().list_entry().is_some();
    if can_fetch(view) && (view.shown.studied.is_blank() || is_fresh) {
        fetch_button(view, view.say("study-live"))
            .look(Look::Selected)
            .width(ui.available_width())
            .sends(ui, PlayRequest::Study);
    }
}

pub fn show(ui: &mut Ui, view: &SessionView) {
    let (studied, palette) = (&view.shown.studied, &view.palette);
    let is_unsaved = studied.unsaved().is_some();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let size = vec2(ui.available_width() - 2.0 * (TOOL_WIDTH + 3.0), 34.0);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let (mut top, bottom) = rect.split_top_bottom_at_fraction(0.54);
        let [title, detail] = describe(view);
        let mut said = format!("{title}\n{detail}");
        if is_unsaved {
            ui.painter().circle_filled(top.left_center() + vec2(4.0, 0.0), 4.0, palette.caution);
            top.min.x += 13.0;
            said += &format!("\n{}", view.say("unsaved-tip"));
        }
        widgets::clipped_text_in(ui, top, title, style::strong(13.5), palette.text);
        widgets::clipped_text(ui, bottom, detail, 11.5, palette.muted);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &said));
        response.on_hover_text(said);
        fetch_button(view, String::new())
            .look(Look::Quiet)
            .width(TOOL_WIDTH)
            .sends(ui, PlayRequest::Study);
        Button::icon(view, icon::FLOPPY_DISK, SAVE)
            .look(if is_unsaved { Look::Selected } else { Look::Quiet })
            .width(TOOL_WIDTH)
            .sends(ui, SaveRequest::InPlace);
    });
    if let Some(charset) = studied.file().or(studied.list_entry()).and_then(|it| it.charset()) {
        charset_menu(ui, view, charset).inspect(|&picked| view.send(ChangeCharset(picked)));
    }
}

pub fn charset_menu(ui: &mut Ui, view: &SessionView, charset: Charset) -> Option<Charset> {
    let names = Charset::COMMON.into_iter().map(|it| (it, view.say(charset_name(it))));
    widgets::menu(ui, &view.say("which-charset"), view.say(charset_name(charset)), &charset, names)
}
