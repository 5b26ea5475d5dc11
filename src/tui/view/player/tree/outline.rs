//! Which states of a search a tree has room for, and the row of each.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::solver::search::{Entry, Trace};

/// A tree of more entries than this never fits a screen.
const MOST_UNFOLDED: usize = 5_000;
/// How many entries are looked at to fill the rows of a folded tree.
const MOST_EXAMINED: usize = 3_000;

pub struct Node<'a> {
    pub entry: Entry<'a>,
    /// A first child is in its parent's row.
    pub row: usize,
    /// The row of its parent, if that is in the outline.
    pub parent_row: Option<usize>,
}

/// The nodes of up to `rows` rows and the distances in `columns`, parents before their children.
///
/// If the finished tree fits, each state has the row that it will have in that, so that nothing
/// moves as it grows. Otherwise the nodes are the closest relatives of `focus` among the first
/// `visited` entries.
pub fn outline<'a>(
    trace: &'a Trace,
    visited: usize,
    focus: Entry<'a>,
    columns: &Range<usize>,
    rows: usize,
) -> Vec<Node<'a>> {
    let is_leaf = |entry: &Entry| entry.children().len() == 0;
    if trace.entries().len() <= MOST_UNFOLDED && trace.entries().filter(is_leaf).count() <= rows {
        return place(trace.entries().take(trace.map().starts().len()), |_| true);
    }
    let chosen = relatives(focus, visited, columns, rows);
    let entries = chosen.iter().filter_map(|&index| trace.entries().nth(index));
    place(entries.filter(|entry| entry.distance() == columns.start), |entry| {
        chosen.contains(&entry.index())
    })
}

/// `entry`, its parent, and so on back to the start.
pub fn ancestors(entry: Entry) -> impl Iterator<Item = Entry> {
    std::iter::successors(Some(entry), |entry| Some(entry.parent()?.0))
}

/// The path to `focus`, its children, and then whole branches off that path, from the nearest.
fn relatives(focus: Entry, visited: usize, columns: &Range<usize>, rows: usize) -> BTreeSet<usize> {
    let path = ancestors(focus).take_while(|entry| entry.distance() >= columns.start);
    let mut chosen: BTreeSet<usize> = path.map(Entry::index).collect();
    let mut free_rows = rows.saturating_sub(1);
    let mut choose = |entry: Entry| {
        let has_chosen_child =
            |parent: Entry| parent.children().any(|child| chosen.contains(&child.index()));
        let is_first_child = entry.distance() > columns.start
            && entry.parent().is_some_and(|(parent, _)| !has_chosen_child(parent));
        if !chosen.contains(&entry.index()) && (is_first_child || free_rows > 0) {
            free_rows -= usize::from(!is_first_child);
            chosen.insert(entry.index());
        }
        chosen.contains(&entry.index())
    };
    let is_shown = |entry: &Entry| entry.index() < visited && entry.distance() < columns.end;
    for child in focus.children().filter(is_shown) {
        choose(child);
    }

    let (mut budget, mut came_from) = (0..MOST_EXAMINED, usize::MAX);
    for ancestor in ancestors(focus) {
        let mut pending: Vec<Entry> =
            ancestor.children().rev().filter(|child| child.index() != came_from).collect();
        while let Some(entry) = pending.pop().filter(|_| budget.next().is_some()) {
            if is_shown(&entry) && (entry.distance() < columns.start || choose(entry)) {
                pending.extend(entry.children().rev());
            }
        }
        came_from = ancestor.index();
        if budget.next().is_none() {
            break;
        }
    }
    chosen
}

/// Gives a row to each leaf in turn, and to each parent that of its first child.
fn place<'a>(
    roots: impl DoubleEndedIterator<Item = Entry<'a>>,
    is_chosen: impl Fn(&Entry) -> bool,
) -> Vec<Node<'a>> {
    let mut pending: Vec<(Entry, Option<usize>)> = roots.rev().map(|root| (root, None)).collect();
    let (mut nodes, mut row) = (Vec::new(), 0);
    while let Some((entry, parent_row)) = pending.pop() {
        nodes.push(Node { entry, row, parent_row });
        let before = pending.len();
        pending.extend(entry.children().rev().filter(&is_chosen).map(|child| (child, Some(row))));
        row += usize::from(pending.len() == before);
    }
    nodes
}
