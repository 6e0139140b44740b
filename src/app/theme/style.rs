//! Fonts, spacing and colours for egui.

use bevy_egui::egui::epaint::text::VariationCoords;
use bevy_egui::egui::style::{HandleShape, ScrollStyle};
use bevy_egui::egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Margin, Shadow,
    Stroke, Style, TextStyle, Theme, Visuals, vec2,
};

use tictactree::support::Language;

use super::icon;
use super::palette::Palette;
use crate::app::platform;

pub const RADIUS: u8 = 7;
pub const CONTROL_HEIGHT: f32 = 30.0;
const STRONG: &str = "strong";
const ICONS: &str = "icons";

pub fn plain(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(STRONG.into()))
}

/// Icons need a family of their own, since Inter has glyphs at some of their code points.
pub fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(ICONS.into()))
}

/// The palette, and the language of the fonts, that the context has been given.
#[derive(Default)]
pub struct Applied {
    palette: Option<Palette>,
    pub language: Option<Language>,
}

impl Applied {
    /// Returns whether the fonts are ready, which they are from the pass after the first.
    pub fn update(&mut self, context: &Context, palette: &Palette, language: Language) -> bool {
        let previous = self.palette.replace(*palette);
        if self.language.replace(language) != Some(language) {
            context.set_fonts(fonts(language));
            context.options_mut(|options| options.zoom_with_keyboard = false);
            // They arrive with the next pass, so this one must not be shown.
            context.request_discard("new fonts");
        }
        if previous != self.palette {
            context.set_theme(if palette.is_dark { Theme::Dark } else { Theme::Light });
            context.all_styles_mut(|style| restyle(style, palette));
            context.request_repaint();
        }
        previous.is_some()
    }
}

fn fonts(language: Language) -> FontDefinitions {
    let mut fonts = platform::basic_fonts();
    // They come before egui's own, whose icons include full-width brackets.
    for (tag, font) in platform::script_fonts(language).into_iter().rev() {
        fonts.font_data.insert(tag.into(), font.into());
        for (family, names) in &mut fonts.families {
            names.insert(usize::from(*family == FontFamily::Monospace), tag.into());
        }
    }
    // The browser version's copy has only the weights from 400 to 620.
    let inter = |weight: f32| {
        let tweak =
            FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        platform::own_font().tweak(tweak)
    };
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (family, name, data) in [
        (FontFamily::Proportional, "plain", inter(420.0)),
        (FontFamily::Name(STRONG.into()), STRONG, inter(620.0)),
        (FontFamily::Name(ICONS.into()), ICONS, FontData::from_static(&icon::FONT)),
    ] {
        fonts.font_data.insert(name.into(), data.into());
        fonts
            .families
            .insert(family, [name.to_owned()].into_iter().chain(fallbacks.clone()).collect());
    }
    fonts
}

fn restyle(style: &mut Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Body, plain(13.5)),
        (TextStyle::Button, plain(13.5)),
        (TextStyle::Small, plain(12.0)),
        (TextStyle::Heading, strong(17.0)),
        (TextStyle::Monospace, FontId::monospace(11.5)),
    ]);
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding) = (vec2(6.0, 6.0), vec2(10.0, 5.0));
    (spacing.interact_size.y, spacing.icon_width, spacing.icon_width_inner) = (24.0, 16.0, 9.0);
    (spacing.window_margin, spacing.menu_margin) = (Margin::same(14), Margin::same(6));
    (spacing.tooltip_width, spacing.combo_height, spacing.slider_rail_height) = (280.0, 400.0, 5.0);
    spacing.scroll = ScrollStyle {
        floating_allocated_width: 0.0,
        dormant_background_opacity: 0.0,
        ..ScrollStyle::thin()
    };
    style.interaction.selectable_labels = false;

    let visuals = &mut style.visuals;
    *visuals = if palette.is_dark { Visuals::dark() } else { Visuals::light() };
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) =
        (palette.panel, palette.panel, palette.board);
    (visuals.faint_bg_color, visuals.weak_text_color) = (palette.control, Some(palette.muted));
    (visuals.selection.bg_fill, visuals.selection.stroke) =
        (palette.accent_wash, Stroke::new(1.0, palette.accent));
    (visuals.window_stroke, visuals.error_fg_color) =
        (Stroke::new(1.0, palette.grid), palette.danger);
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (12.into(), 9.into());
    let shadow = Shadow {
        offset: [0, 4],
        blur: 18,
        spread: 0,
        color: Color32::from_black_alpha(if palette.is_dark { 110 } else { 36 }),
    };
    (visuals.window_shadow, visuals.popup_shadow) = (shadow, shadow);
    (visuals.slider_trailing_fill, visuals.handle_shape) = (true, HandleShape::Circle);
    // A blinking cursor would keep the window awake.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, palette.panel, Stroke::new(1.0, palette.grid)),
        (&mut widgets.inactive, palette.control, Stroke::new(1.0, Color32::TRANSPARENT)),
        (&mut widgets.hovered, palette.control_hovered, Stroke::new(1.0, Color32::TRANSPARENT)),
        (&mut widgets.open, palette.control_hovered, Stroke::new(1.0, Color32::TRANSPARENT)),
        // This is also how the keyboard's focus shows.
        (&mut widgets.active, palette.control_hovered, Stroke::new(1.0, palette.accent)),
    ] {
        (widget.weak_bg_fill, widget.bg_fill, widget.bg_stroke) = (fill, palette.grid, edge);
        (widget.fg_stroke, widget.corner_radius, widget.expansion) =
            (Stroke::new(1.4, palette.text), RADIUS.into(), 0.0);
    }
}
