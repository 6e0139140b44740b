//! The person offers a draw, and the computer answers.

use bevy::prelude::*;
use tictactree::friend::Offer;
use tictactree::game::Player;

use super::computer::Opponents;
use super::requests::{FriendRequest, PlayRequest};
use super::state::Live;
use crate::app::services::jobs::{Job, Jobs, finish};
use crate::app::services::notices::Notice;
use crate::app::services::phrase::phrase;
use crate::app::services::settings::is_gomoku;
use crate::app::services::stage::Stage;
use crate::app::session::engines::OtherPrograms;
use crate::app::session::state::Revision;
use crate::app::theme::names;

pub fn plugin(app: &mut App) {
    app.init_resource::<DrawOffer>().add_message::<OfferDraw>();
    app.add_systems(Update, answer.in_set(Stage::Request));
}

#[derive(Message, Clone, Copy, Debug)]
pub struct OfferDraw;

#[derive(Resource, Default)]
pub struct DrawOffer {
    /// The revision in which the last one was made.
    made_in: Option<Revision>,
    pub answer: Option<Job<bool>>,
}

impl DrawOffer {
    /// On the person's own turn, once in a position. By post, it goes with a move.
    pub fn can_be_made(&self, live: &Live) -> bool {
        if let Some(friend) = live.friend() {
            let is_timely = friend.post().is_none_or(|post| post.is_ready());
            return live.can_be_given_up() && is_timely && friend.own_offer() != Some(&Offer::Draw);
        }
        live.can_be_given_up()
            && live.mover() == Some(Player::Human)
            && self.made_in != Some(live.revision())
    }
}

fn answer(
    mut offer: ResMut<DrawOffer>,
    mut offers: MessageReader<OfferDraw>,
    mut opponents: ResMut<Opponents>,
    live: Res<Live>,
    others: OtherPrograms,
    jobs: Jobs,
    mut requests: MessageWriter<PlayRequest>,
    mut notices: MessageWriter<Notice>,
) {
    if offer.made_in != Some(live.revision()) {
        offer.answer = None;
    }
    match finish(&mut offer.answer) {
        Some(Ok(true)) => _ = requests.write(PlayRequest::AgreeDraw(live.revision())),
        Some(Ok(false)) => {
            let who = names::character(live.game().player(live.host().opponent()));
            notices.write(Notice::News(phrase("draw-declined").nest("player", who)));
        }
        _ => {}
    }
    let is_offered = offers.read().count() > 0 && offer.can_be_made(&live);
    if is_offered && live.friend().is_some() {
        requests.write(FriendRequest::Offer(Offer::Draw).into());
        return;
    }
    let Some(mark) = live.lone_person().filter(|_| is_offered).map(|person| person.opponent())
    else {
        return;
    };
    let game = live.game().clone();
    let Some(opponent) = opponents.in_seat(&live, game.seat_of(mark), &others) else { return };
    offer.made_in = Some(live.revision());
    // Small boards are drawn with best play from the start, which must not earn a rating unplayed.
    let is_early = !is_gomoku(game.rules()) && 2 * game.ply() < game.rules().area();
    offer.answer =
        Some(jobs.start(async move |control| {
            !is_early && opponent.accepts_draw(game, mark, control).await
        }));
}
