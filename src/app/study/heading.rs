//! The title, the result and the charset of a game from elsewhere.

use bevy_egui::egui::{Sense, Ui, vec2};
use tictactree::game::Origin;
use tictactree::rules::Ending;
use tictactree::support::Charset;

use crate::app::services::phrase::phrase;
use crate::app::services::storage::{ChangeCharset, charset_name, file_name};
use crate::app::session::widgets::SessionView;
use crate::app::theme::{names, widgets};

pub fn show(ui: &mut Ui, view: &SessionView) {
    let game = view.table.game();
    let title = names::title(game.details()).filter(|_| game.origin() == Origin::File);
    let title = title.map(|title| view.say(title));
    let title = title.or_else(|| Some(file_name(view.table.file()?.path())));
    if title.is_none() && game.origin() != Origin::File {
        return;
    }
    if let Some(title) = title {
        let line = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover()).1;
        widgets::clipped_text(ui, line.rect, title.clone(), 13.5, view.palette.text);
        line.on_hover_text(title);
        ui.add_space(-5.0);
    }
    let result = game.result();
    let is_worth_saying =
        |ending| !matches!(ending, Ending::Line | Ending::FullBoard | Ending::Unstated);
    let parts = [
        Some(names::outcome(result.map(|result| result.outcome))),
        result
            .filter(|result| is_worth_saying(result.ending))
            .map(|result| names::ending(view.table.game(), result)),
        Some(phrase("moves-count").count("count", game.number_of(game.main_end()))),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().map(|part| view.say(part)).collect();
    widgets::note(ui, view, phrase("verbatim").with("text", parts.join(" · ")));
    if let Some(charset) = view.table.file().or(view.table.list_entry()).and_then(|it| it.charset())
    {
        let names = Charset::COMMON.into_iter().map(|it| (it, view.say(charset_name(it))));
        let shown = view.say(charset_name(charset));
        widgets::menu(ui, &view.say("which-charset"), shown, &charset, names)
            .inspect(|&picked| view.send(ChangeCharset(picked)));
    }
}
