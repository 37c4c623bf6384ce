//! Every address.

use std::fmt;

use spillebord_host::Kind;
use strum::{Display, EnumIter, EnumString, IntoEnumIterator};

use crate::{Problem, Token};

/// What a request asks for. It is displayed as its path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// The start page.
    Start,
    /// The form that begins a game.
    Setup(Kind),
    /// Posts that form.
    Create(Kind),
    /// Posts a saved game.
    Open,
    /// Lets other devices in. A shell that has a network answers this itself.
    Network,
    /// The statistics.
    Results,
    /// The people and games that the visitor may change.
    Data,
    /// Posts such a change.
    Edit,
    /// The results, for a spreadsheet.
    Export,
    /// Everything, in one file.
    Backup,
    /// Posts such a file.
    Restore,
    /// A style sheet, a script or a picture.
    Asset(String),
    /// Something at the table with this link.
    Table(Token, At),
}

/// What is asked of a table.
#[derive(Clone, Debug, PartialEq, Eq, Display, EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum At {
    /// Its page.
    #[strum(serialize = "")]
    Page,
    /// The page around its review.
    Review,
    /// Everything that has happened at it.
    Log,
    /// Its saved game.
    Download,
    /// Its updates, which the shell carries.
    Socket,
    /// The same, over plain HTTP.
    Updates,
    /// Posts a move.
    Act,
    /// Posts a change of seats or speed, or a rematch.
    Arrange,
    /// Takes it off the device's start page.
    Forget,
    /// One of the frame's dialogs.
    #[strum(to_string = "panel/{0}")]
    Sheet(Sheet),
    /// One of the game's panels, which only its screen knows by name.
    #[strum(to_string = "panel/{0}")]
    Panel(String),
}

/// The frame's dialogs. The page's script knows them from a game's by how their names begin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Sheet {
    #[default]
    TableMenu,
    TableRules,
    TablePlayers,
    TableInvite,
    TableMove,
}

impl Route {
    /// Reads a path without its query. Whatever changes anything must be posted.
    pub fn parse(path: &str, is_post: bool) -> Result<Self, Problem> {
        let kind = |game: &str| game.parse().map_err(|_| Problem::not_found());
        let path = path.strip_prefix('/').ok_or_else(Problem::not_found)?;
        Ok(match (path.split_once('/').unwrap_or((path, "")), is_post) {
            (("", ""), false) => Self::Start,
            (("new", game), false) => Self::Setup(kind(game)?),
            (("new", game), true) => Self::Create(kind(game)?),
            (("open", ""), true) => Self::Open,
            (("network", ""), true) => Self::Network,
            (("results", ""), false) => Self::Results,
            (("data", ""), false) => Self::Data,
            (("data", ""), true) => Self::Edit,
            (("results.csv", ""), false) => Self::Export,
            (("backup", ""), false) => Self::Backup,
            (("restore", ""), true) => Self::Restore,
            (("assets", file), false) => Self::Asset(file.to_owned()),
            (("t", rest), _) => {
                let (link, at) = rest.split_once('/').unwrap_or((rest, ""));
                let at = At::parse(at).filter(|at| at.is_posted() == is_post);
                let link = Token::parse(link).ok_or_else(Problem::no_such_table)?;
                Self::Table(link, at.ok_or_else(Problem::not_found)?)
            }
            _ => return Err(Problem::not_found()),
        })
    }
}

impl At {
    fn parse(path: &str) -> Option<Self> {
        match path.strip_prefix("panel/") {
            Some(name) => Some(name.parse().map_or_else(|_| Self::Panel(name.into()), Self::Sheet)),
            None => Self::iter().find(|at| at.to_string() == path),
        }
    }

    fn is_posted(&self) -> bool {
        !matches!(
            self,
            Self::Page | Self::Review | Self::Log | Self::Download | Self::Socket | Self::Updates
        )
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => write!(f, "/"),
            Self::Setup(kind) | Self::Create(kind) => write!(f, "/new/{kind}"),
            Self::Open => write!(f, "/open"),
            Self::Network => write!(f, "/network"),
            Self::Results => write!(f, "/results"),
            Self::Data | Self::Edit => write!(f, "/data"),
            Self::Export => write!(f, "/results.csv"),
            Self::Backup => write!(f, "/backup"),
            Self::Restore => write!(f, "/restore"),
            Self::Asset(file) => write!(f, "/assets/{file}"),
            Self::Table(link, At::Page) => write!(f, "/t/{link}"),
            Self::Table(link, at) => write!(f, "/t/{link}/{at}"),
        }
    }
}
