//! Line icons on a grid of 24 by 24.

use maud::{Markup, html};

/// A small picture beside, or instead of, a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Menu,
    Close,
    Back,
    Next,
    Check,
    Plus,
    Undo,
    Hint,
    Chart,
    Help,
    Qr,
    Phone,
    Screen,
    Bot,
    Person,
    People,
    Eye,
    Download,
    Upload,
    Globe,
    Trophy,
    Again,
    Play,
    Fast,
    Dice,
    House,
    Swap,
    Moon,
    Exit,
    Lock,
    List,
    Bank,
    Wifi,
    Copy,
    Erase,
    Gavel,
    Flag,
    Bin,
}

/// The icon, in the colour and size of the text around it. Screen readers skip it.
pub fn icon(icon: Icon) -> Markup {
    html! { svg.icon-glyph viewBox="0 0 24 24" aria-hidden="true" { path d=(outline(icon)) {} } }
}

#[rustfmt::skip]
fn outline(icon: Icon) -> &'static str {
    match icon {
        Icon::Menu => "M4 7h16M4 12h16M4 17h16",
        Icon::Close => "M6 6l12 12M18 6L6 18",
        Icon::Back => "M14 5l-7 7 7 7",
        Icon::Next => "M10 5l7 7-7 7",
        Icon::Check => "M5 13l5 5 9-11",
        Icon::Plus => "M12 5v14M5 12h14",
        Icon::Undo => "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
        Icon::Hint => "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
        Icon::Chart => "M4 4v16h16M8 15l4-5 3 3 5-7",
        Icon::Help => "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9.5 9.5c0-3 5-3 5 0 0 2-2.5 2-2.5 4M12 17h0",
        Icon::Qr => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h3v3h3v3M14 20h2M20 14h0",
        Icon::Phone => "M9 2h6q2 0 2 2v16q0 2-2 2H9q-2 0-2-2V4q0-2 2-2M11 18h2",
        Icon::Screen => "M5 4h14q2 0 2 2v8q0 2-2 2H5q-2 0-2-2V6q0-2 2-2M12 16v4M8 20h8",
        Icon::Bot => "M7 8h10q3 0 3 3v6q0 3-3 3H7q-3 0-3-3V11q0-3 3-3M12 8V4h2M9 13v1M15 13v1M1.5 13v2M22.5 13v2",
        Icon::Person => "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M5 21c0-8 14-8 14 0",
        Icon::People => "M5.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M3 20c0-7 12-7 12 0M16 5c3 1 3 5 0 6M18 15q3 1 3 5",
        Icon::Eye => "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
        Icon::Download => "M12 4v11M7 11l5 5 5-5M5 20h14",
        Icon::Upload => "M12 16V5M7 9l5-5 5 5M5 20h14",
        Icon::Globe => "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
        Icon::Trophy => "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 4 6M17 6h4q0 6-4 6M12 15v5M8 20h8",
        Icon::Again => "M19 8a8 8 0 1 0 1 5M20 3v5h-5",
        Icon::Play => "M7 4l13 8-13 8z",
        Icon::Fast => "M3 6l9 6-9 6zM12 6l9 6-9 6z",
        Icon::Dice => "M8 4h8q4 0 4 4v8q0 4-4 4H8q-4 0-4-4V8q0-4 4-4M8.5 15.5h.1M12 12h.1M15.5 8.5h.1M8.5 8.5h.1M15.5 15.5h.1",
        Icon::House => "M3 12l9-8 9 8M6 10v10h12V10M10 20v-5h4v5",
        Icon::Swap => "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
        Icon::Moon => "M10 3a9 9 0 1 0 11 11C13 17 7 11 10 3",
        Icon::Exit => "M11 4H5v16h6M10 12h11M17 8l4 4-4 4",
        Icon::Lock => "M7 11h10q2 0 2 2v6q0 2-2 2H7q-2 0-2-2V13q0-2 2-2M8 11V7a4 4 0 0 1 8 0v4",
        Icon::List => "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
        Icon::Bank => "M3 9l9-5 9 5zM6 12v5M12 12v5M18 12v5M3 20h18",
        Icon::Wifi => "M2 9q10-8 20 0M5.5 12.5q6.5-5 13 0M9 16q3-2 6 0M12 19.5h0",
        Icon::Copy => "M11 9h7q2 0 2 2v7q0 2-2 2H11q-2 0-2-2V11q0-2 2-2M5 15H4V4h11v1",
        Icon::Erase => "M9 5h12v14H9l-6-7zM12 9.5l5 5m0-5l-5 5",
        Icon::Gavel => "M13 3l8 8-4 4-8-8zM13 11l-9 9M14 21h7",
        Icon::Bin => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
        Icon::Flag => "M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0",
    }
}
