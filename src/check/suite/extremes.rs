//! Maps at the judge's limits, for arrays that are too small and searches that are too slow.

use logjump::{Map, Puzzle};

use super::edges::monkey_route;
use crate::generate::{Board, Dice, scatter_around_route, seal_goal, serpentines};

const LOG_SIDE: usize = 50;
const MONKEY_SIDE: usize = 200;
const JUMPS: usize = 30;

/// The cheapest come first.
pub fn maps(puzzle: Puzzle, dice: &mut Dice) -> Vec<Map> {
    let mut maps = if puzzle == Puzzle::Log { log_maps(dice) } else { monkey_maps(dice) };
    maps.sort_by_key(Map::states);
    maps
}

fn log_maps(dice: &mut Dice) -> Vec<Map> {
    let board = Board::log(LOG_SIDE);
    let mut maps: Vec<Map> = serpentines(board).collect();
    for walls in [0.0, 0.05, 0.15] {
        let map = walled(board, walls, dice);
        maps.extend(map.as_ref().map(seal_goal));
        maps.extend(map);
    }
    maps
}

fn monkey_maps(dice: &mut Dice) -> Vec<Map> {
    let largest = |jumps| Board::monkey(MONKEY_SIDE, MONKEY_SIDE, jumps);
    let mut maps: Vec<Map> = serpentines(largest(0)).collect();
    maps.extend(serpentines(largest(JUMPS)).last());
    // Every jump is needed, and then one more than there is.
    for needed in [JUMPS, JUMPS + 1] {
        let route = "DRR R DDR D ".repeat(needed / 2) + &"DRR".repeat(needed % 2);
        maps.extend(monkey_route(&route).and_then(|map| map.with_jumps(JUMPS).ok()));
    }
    for (board, walls) in [
        (Board::monkey(1, MONKEY_SIDE, JUMPS), 0.0),
        (Board::monkey(MONKEY_SIDE, 1, JUMPS), 0.0),
        (Board::monkey(3, MONKEY_SIDE, JUMPS), 0.3),
        (Board::monkey(MONKEY_SIDE, 3, JUMPS), 0.3),
        (Board::monkey(50, 50, JUMPS), 0.0),
        (largest(0), 0.0),
        (largest(JUMPS), 0.2),
    ] {
        maps.extend(walled(board, walls, dice));
    }
    // The most work that there can be: every state is searched, in vain.
    maps.extend(walled(largest(JUMPS), 0.0, dice).as_ref().map(seal_goal));
    maps
}

fn walled(board: Board, walls: f64, dice: &mut Dice) -> Option<Map> {
    Some(scatter_around_route(&board.open(true, dice).ok()?, walls, dice))
}

#[cfg(test)]
mod tests {
    use logjump::Trace;

    use super::*;

    #[test]
    fn the_extremes_need_every_jump_and_have_very_long_answers() {
        let answer = |map: &Map| Trace::new(map).answer();
        let monkeys = maps(Puzzle::Monkey, &mut Dice::new(1));
        assert!(monkeys.iter().any(|map| answer(map) > 19_000));
        assert!(monkeys.iter().any(|map| {
            answer(map) > 0 && answer(&map.clone().with_jumps(JUMPS - 1).unwrap()) == -1
        }));
        assert!(maps(Puzzle::Log, &mut Dice::new(1)).iter().any(|map| answer(map) > 1_000));
    }
}
