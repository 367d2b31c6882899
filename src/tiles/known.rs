//! Typed handles for the few tiles that other modules must build or recognise one by one.

use super::Tile;
use crate::base::keyword_enum;
use crate::model::{ConnectorEnd, Expr, TileId};

keyword_enum! {
    /// One particular row of the table. To ask about a class of tiles, give [`Tile`] a field instead.
    KnownTile {
        X = "x",
        Y = "y",
        Heading = "heading",
        ScaleFactor = "scale_factor",
        Width = "width",
        Length = "length",
        Left = "left",
        Right = "right",
        Top = "top",
        Bottom = "bottom",
        CenterShiftX = "center_shift_x",
        CenterShiftY = "center_shift_y",
        ForwardDirection = "forward_direction",
        RotationStyle = "rotation_style",
        FlippedLeftRight = "flipped_left_right",
        Fence = "fence",
        Forward = "forward",
        Turn = "turn",
        Wrap = "wrap",
        Visible = "visible",
        Graphic = "graphic",
        Picture = "picture",
        Costumes = "costumes",
        CostumeNumber = "costume_number",
        NextCostume = "next_costume",
        Characters = "characters",
        FontSize = "font_size",
        Bold = "bold",
        Italic = "italic",
        Styles = "styles",
        Color = "color",
        NumericValue = "numeric_value",
        ColorSees = "color_sees",
        Vertices = "vertices",
        AgainstFirst = "against_first",
        InSeconds = "in_seconds",
        XAxisName = "x_axis_name",
        XAxisMin = "x_axis_min",
        XAxisMax = "x_axis_max",
        YAxisName = "y_axis_name",
        YAxisMin = "y_axis_min",
        YAxisMax = "y_axis_max",
        ElementNumber = "element_number",
        PageNumber = "page_number",
        NextPage = "next_page",
        PreviousPage = "previous_page",
        GoToPage = "go_to_page",
        RevertPage = "revert_page",
        ClipsContents = "clips_contents",
        PartsBin = "parts_bin",
        StartPlayer = "start_player",
        StartX = "start_x",
        StartY = "start_y",
        StartArrow = "start_arrow",
        EndPlayer = "end_player",
        EndX = "end_x",
        EndY = "end_y",
        EndArrow = "end_arrow",
        StartScript = "start_script",
        StopScript = "stop_script",
        PauseScript = "pause_script",
        Go = "go",
        PauseEverything = "pause_everything",
        StartAgain = "start_again",
        Tick = "tick",
        Answer = "answer",
        AnswerIs = "answer_is",
        Min = "min",
        Max = "max",
        Contains = "contains",
        Position = "position",
        Join = "join",
    }
}

impl KnownTile {
    pub(crate) fn id(self) -> TileId {
        super::row_id(self.word())
    }

    /// The property that holds the player at one end of a connector.
    pub(crate) fn attachment(end: ConnectorEnd) -> Self {
        match end {
            ConnectorEnd::Start => Self::StartPlayer,
            ConnectorEnd::End => Self::EndPlayer,
        }
    }

    /// The expression `receiver.tile`.
    pub(crate) fn of(self, receiver: Expr) -> Expr {
        super::member(receiver, self.id())
    }
}

impl From<KnownTile> for TileId {
    fn from(tile: KnownTile) -> Self {
        tile.id()
    }
}

#[cfg(test)]
impl From<&str> for TileId {
    fn from(name: &str) -> Self {
        super::row_id(name)
    }
}

impl Tile {
    pub(crate) fn is(&self, known: KnownTile) -> bool {
        self.name == known.word()
    }

    pub(crate) fn known(&self) -> Option<KnownTile> {
        KnownTile::from_word(self.name)
    }
}
