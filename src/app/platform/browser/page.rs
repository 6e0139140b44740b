//! What the page knows and does for the game: links, dropped files, the theme, time, fonts and sound.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy_egui::egui::{FontData, FontDefinitions};
use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, Zoned};
use js_sys::{Date, Math, Uint8Array};
use resvg::usvg::fontdb::Database;
use tictactree::support::Language;
use wasm_bindgen::prelude::*;

use crate::app::platform::common::{LinkFollowed, OpenTab, SystemTheme, is_emoji};
use crate::app::third_party::Waker;

/// The loading screen goes once egui has its fonts and the board has its shader.
const FRAMES_TO_FIRST_PICTURE: u8 = 3;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = onNews)]
    fn on_news(wake: JsValue);
    #[wasm_bindgen(js_name = showGame)]
    fn show_game();
    #[wasm_bindgen(js_name = showCrash)]
    fn show_crash(cause: &str);
    #[wasm_bindgen(js_name = setLanguage)]
    fn set_language(tag: &str) -> bool;
    #[wasm_bindgen(js_name = setTitle)]
    fn set_title(title: &str);
    #[wasm_bindgen(js_name = takeLink)]
    fn take_link() -> Option<String>;
    #[wasm_bindgen(js_name = keptTab)]
    fn kept_tab() -> usize;
    #[wasm_bindgen(js_name = keepTab)]
    fn keep_tab(tab: usize);
    #[wasm_bindgen(js_name = takeDroppedFile)]
    fn take_dropped_file() -> Option<String>;
    #[wasm_bindgen(js_name = givenSeed)]
    fn given_seed() -> Option<String>;
    #[wasm_bindgen(js_name = isDark)]
    fn is_dark() -> bool;
    #[wasm_bindgen(js_name = hasMouse)]
    pub fn has_mouse() -> bool;
    /// Whether shortcuts go with ⌘.
    #[wasm_bindgen(js_name = hasCommandKey)]
    pub fn has_command_key() -> bool;
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = fontNamed)]
    fn font_named(name: &str) -> Vec<u8>;
    #[wasm_bindgen(js_name = fetchFont, catch)]
    async fn fetch_font(is_for_emoji: bool) -> Result<JsValue, JsValue>;
}

/// Comes before anything else.
pub fn begin() {
    std::panic::set_hook(Box::new(|panic| show_crash(&panic.to_string())));
    // fastrand finds no entropy here by itself.
    fastrand::seed(Math::random().to_bits() ^ (Date::now() as u64).rotate_left(32));
}

/// The page's own messages tell of failures.
pub fn advise_in(language: Language) {
    prepare_language(language);
}

/// Sets the language of the page's own messages, and fetches its font if it needs one. Returns whether
/// it can be shown yet.
pub fn prepare_language(language: Language) -> bool {
    set_language(language.tag())
}

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    on_news(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
    app.init_resource::<SystemTheme>().init_resource::<Speaker>();
    app.insert_resource(OpenTab(kept_tab()));
    app.add_systems(
        Last,
        (|tab: Res<OpenTab>| keep_tab(tab.0)).run_if(resource_changed::<OpenTab>),
    );
    app.add_systems(First, read_news).add_systems(Last, (name_page, end_loading));
}

fn read_news(
    window: Single<Entity, With<PrimaryWindow>>,
    mut theme: ResMut<SystemTheme>,
    mut links: MessageWriter<LinkFollowed>,
    mut events: MessageWriter<WindowEvent>,
) {
    theme.set_if_neq(SystemTheme { is_dark: is_dark() });
    links.write_batch(take_link().map(LinkFollowed));
    if let Some(path) = take_dropped_file() {
        events
            .write(FileDragAndDrop::DroppedFile { window: *window, path_buf: path.into() }.into());
    }
}

fn name_page(window: Single<&Window, Changed<Window>>) {
    set_title(&window.title);
}

fn end_loading(mut frames: Local<u8>) {
    *frames = frames.saturating_add(1);
    if *frames == FRAMES_TO_FIRST_PICTURE {
        show_game();
    }
}

/// As in `?seed=7`.
pub fn seed_in_address() -> Option<u64> {
    given_seed()?.parse().ok()
}

pub fn timestamp() -> Timestamp {
    Timestamp::from_millisecond(Date::now() as i64).unwrap_or_default()
}

/// With the offset alone, which spares the download of every time zone.
pub fn now() -> Zoned {
    let minutes_behind = Date::new_0().get_timezone_offset() as i32;
    let offset = Offset::from_seconds(-60 * minutes_behind).unwrap_or(Offset::UTC);
    timestamp().to_zoned(TimeZone::fixed(offset))
}

pub fn own_font() -> FontData {
    FontData::from_owned(font_named("text"))
}

/// The fonts that stand behind our own. egui's others are fetched if they are needed, or add nothing.
pub fn basic_fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    fonts.font_data.insert("Hack".into(), FontData::from_owned(font_named("code")).into());
    fonts.families.values_mut().for_each(|family| family.push("Hack".into()));
    fonts
}

/// The fonts for other scripts. Until its language is chosen, each has only that language's name.
pub fn script_fonts(language: Language) -> Vec<(&'static str, FontData)> {
    let others = Language::ALL.iter().filter(|&&it| it != language);
    let fonts = [&language].into_iter().chain(others).map(|it| (it.tag(), font_named(it.tag())));
    fonts
        .filter(|it| !it.1.is_empty())
        .map(|(tag, font)| (tag, FontData::from_owned(font)))
        .collect()
}

/// A page cannot read the system's fonts, so the site has two.
pub async fn installed_fonts(missing: &[char]) -> Database {
    let mut fonts = Database::new();
    for is_for_emoji in [true, false] {
        if missing.iter().any(|&symbol| is_emoji(symbol) == is_for_emoji)
            && let Ok(font) = fetch_font(is_for_emoji).await
        {
            fonts.load_font_data(Uint8Array::new(&font).to_vec());
        }
    }
    fonts
}

#[derive(Resource, Default)]
pub struct Speaker;

impl Speaker {
    pub const SAMPLE_RATE: u32 = 44_100;

    /// Starts a mono sound and returns at once.
    pub fn play(&self, samples: Vec<f32>) {
        play_sound(&samples, Self::SAMPLE_RATE);
    }
}
