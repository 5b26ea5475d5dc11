//! A different map for each student, all about as much work.

use std::collections::{HashMap, HashSet};

use super::affordable_searches;
use crate::solver::map::Map;
use crate::solver::search::Trace;

/// The most maps in a set.
pub const LARGEST_CLASS: usize = 1_000;

pub struct ClassSet {
    /// Fewer than were asked for, if no more were found.
    pub maps: Vec<Map>,
    /// An answer that over half of them share, since no others turned up.
    pub common_answer: Option<i64>,
}

struct Candidate {
    map: Map,
    answer: i64,
    /// Three measures of work: the states that are visited, those that are no farther than the
    /// goal, and those that leave the queue. Only the first is promised to be even across a set,
    /// but all three cost a student time.
    work: [usize; MEASURES],
}

const MEASURES: usize = 3;

/// `count` of the maps that `draw` gives, all different, whose visited states are within a quarter
/// of their median. Where they can be found, no answer is shared by over half.
///
/// `searches` is about how many searches one call of `draw` costs, which limits how often it is
/// called.
pub fn class_set<E>(
    count: usize,
    searches: usize,
    mut draw: impl FnMut() -> Result<Map, E>,
) -> Result<ClassSet, E> {
    let (mut pool, mut seen, mut by_answer) = (Vec::new(), HashSet::new(), HashMap::new());
    let (mut drawn, mut next_try, mut budget) = (0, 3 * count + 8, 1);
    while drawn < budget {
        let map = draw()?;
        drawn += 1;
        budget = (4 * affordable_searches(&map) / searches).min(400 * count).max(3 * count + 8);
        let trace = Trace::new(&map);
        let answer = trace.answer();
        // While a rare answer is being waited for, more maps with a common one are of no use.
        let alike = by_answer.entry(answer).or_insert(0);
        if *alike < 12 * count && seen.insert(map.clone()) {
            *alike += 1;
            let near = trace.layers().map(|layer| layer.len()).sum();
            pool.push(Candidate {
                map,
                answer,
                work: [trace.entries().len(), near, trace.dequeues().count()],
            });
        }
        if drawn == next_try {
            next_try *= 2;
            if let Some(maps) = varied(&pool, count, MEASURES) {
                return Ok(ClassSet { maps, common_answer: None });
            }
        }
    }
    if let Some(maps) = varied(&pool, count, MEASURES).or_else(|| varied(&pool, count, 1)) {
        return Ok(ClassSet { maps, common_answer: None });
    }
    let mut sizes = (1..=count).rev();
    let chosen = sizes.find_map(|size| choose(&pool, size, size, 1)).unwrap_or_default();
    let is_common = |answer: &i64| {
        2 * chosen.iter().filter(|candidate| candidate.answer == *answer).count() > count
    };
    let common_answer = chosen.iter().map(|candidate| candidate.answer).find(is_common);
    Ok(ClassSet { maps: maps_of(chosen), common_answer })
}

/// A set in which no answer has over a third of the maps, or failing that, over half.
fn varied(pool: &[Candidate], count: usize, measures: usize) -> Option<Vec<Map>> {
    let most_alike = [count.div_ceil(3), (count / 2).max(1)];
    most_alike.into_iter().find_map(|most| choose(pool, count, most, measures)).map(maps_of)
}

/// `count` candidates that are even in the first `measures` measures of work, and of which at most
/// `most_alike` share an answer. They are returned in the order they were drawn, so that the order
/// gives no answer away.
fn choose(
    pool: &[Candidate],
    count: usize,
    most_alike: usize,
    measures: usize,
) -> Option<Vec<&Candidate>> {
    /// How many candidates, from the median outwards, are tried as the centre of the set.
    const MODELS: usize = 15;
    let mut by_work: Vec<&Candidate> = pool.iter().collect();
    by_work.sort_by_key(|candidate| candidate.work);
    let mut ranks: Vec<usize> = (0..MODELS).collect();
    ranks.sort_by_key(|rank| rank.abs_diff(MODELS / 2));
    let mut models = ranks.iter().filter_map(|rank| by_work.get(pool.len() * rank / MODELS));
    models.find_map(|model| {
        let mut nearest: Vec<usize> = (0..pool.len()).collect();
        nearest.sort_by_cached_key(|&nth| {
            let both = pool[nth].work.iter().zip(model.work).take(measures);
            both.map(|(work, wanted)| 1_000 * work.abs_diff(wanted) / wanted).max()
        });
        let mut shares = HashMap::new();
        nearest.retain(|&nth| {
            let share = shares.entry(pool[nth].answer).or_insert(0);
            *share += 1;
            *share <= most_alike
        });
        let chosen = nearest.get_mut(..count)?;
        chosen.sort_unstable();
        let set: Vec<&Candidate> = chosen.iter().map(|&nth| &pool[nth]).collect();
        let work = |measure: usize| set.iter().map(|candidate| candidate.work[measure]).collect();
        (0..measures).map(work).all(is_even).then_some(set)
    })
}

/// Whether each is within a quarter of the median. Of an even number, that is either middle one.
fn is_even(mut work: Vec<usize>) -> bool {
    work.sort_unstable();
    let medians = [work[(work.len() - 1) / 2], work[work.len() / 2]];
    medians.iter().all(|&median| work.iter().all(|amount| 4 * amount.abs_diff(median) <= median))
}

fn maps_of(set: Vec<&Candidate>) -> Vec<Map> {
    set.into_iter().map(|candidate| candidate.map.clone()).collect()
}
