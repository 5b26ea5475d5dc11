//! What a puzzle must have words for.

use crate::solver::map::{Cell, Map, Move, Refusal, State};
use crate::support::i18n::{Lang, Words};

/// The words of one puzzle. Only a whole sentence ends with a full stop.
pub trait Wording: Sync {
    /// The puzzle in a word: `monkey`.
    fn label(&self) -> Words;

    /// A wall in a word: `tree`.
    fn wall(&self) -> Words;

    /// That there is a wall on `cell`: `(1, 2) is a tree`.
    fn is_wall(&self, cell: Cell, lang: Lang) -> String;

    /// A move that leads to another plane, in a word: `jump`.
    fn crossing(&self) -> Words;

    /// The title of a plane: `1 jump used`.
    fn plane_label(&self, plane: usize, lang: Lang) -> String;

    /// A plane in as few letters as tell it from the others.
    fn plane_short(&self, plane: usize, _lang: Lang) -> String {
        plane.to_string()
    }

    /// What a piece in `plane` has or how it lies, beside a move that it made: `jumps left: 1`.
    fn status(&self, map: &Map, plane: usize, lang: Lang) -> String;

    /// A state as a noun, on a map of several planes. In Korean it ends in 상태, so that any
    /// particle can follow.
    fn state(&self, state: State, lang: Lang) -> String;

    /// What `visited[r][c][…]` has in its last brackets.
    fn plane_variable(&self) -> &'static str;

    /// The line of the pseudocode that tests whether K is used up, if the puzzle has a K.
    fn k_test(&self) -> Option<Words>;

    /// How `trace` writes a state. `extra_planes` says that a mistake has added some.
    fn state_key(&self, extra_planes: bool) -> Words;

    /// Why `mv` cannot be made: `the tree at (1, 2) is in the way`.
    fn refusal(&self, mv: Move, refusal: Refusal, lang: Lang) -> String;

    /// A sentence on a move that the piece makes, arriving at `to`.
    fn move_made(&self, map: &Map, mv: Move, to: State, lang: Lang) -> String;

    /// A sentence on where to mark a prediction, on a map of several planes.
    fn predict_hint(&self) -> Words;

    /// For the first screen of a map of several planes: what the piece must do, and why the search
    /// keeps these boards.
    fn introduction(&self, map: &Map, lang: Lang) -> String;

    /// Two paragraphs for the rules page: the problem, and what a state is. A plain maze has its
    /// own.
    fn rules(&self, map: &Map, lang: Lang) -> [String; 2];

    /// The words of a figure and a worksheet.
    fn sheet(&self, map: &Map, lang: Lang) -> SheetWords;
}

/// A puzzle's words on paper, in one language.
pub struct SheetWords {
    pub title: &'static str,
    /// For the legend: a wall, a number, and a move to another plane.
    pub wall: &'static str,
    pub distance: &'static str,
    pub crossing: &'static str,
    pub rules: String,
    /// Where a state's distance is written: `in its cell`.
    pub place: &'static str,
    /// What the answer is: `Fewest moves`.
    pub answer: &'static str,
}
