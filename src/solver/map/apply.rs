//! The rules applied to one state of a map. The engine's tables must agree with this.

use super::{
    Carry, Cell, Cost, Item, Map, Move, MoveKind, MoveRule, Offset, Refusal, State, Tried,
};

impl Map {
    /// The puzzle's moves, in the order a search tries them. Where they depend on the piece's pose,
    /// these are one pose's, and each stands for the move at its index in any other.
    pub fn moves(&self) -> &'static [Move] {
        self.rules.first_moves
    }

    /// The moves from `state`, in the order a search tries them.
    pub fn moves_from(&self, state: State) -> impl ExactSizeIterator<Item = Move> + Clone {
        self.rules.moves_from(state.plane).iter().map(|rule| rule.mv)
    }

    /// Whether `mv` is ever possible from `from`'s pose. With K = 0, one that uses K is not.
    pub(crate) fn can_make(&self, from: State, mv: Move) -> bool {
        self.rules.rule(from.plane, mv).is_some_and(|rule| self.k > 0 || rule.cost != Cost::One)
    }

    /// Whether the piece can ever make a move of this kind.
    pub(crate) fn has_moves(&self, kind: MoveKind) -> bool {
        (0..self.rules.poses.len()).any(|pose| {
            let from = Cell::default().in_plane(pose);
            self.moves_from(from).any(|mv| mv.kind() == kind && self.can_make(from, mv))
        })
    }

    /// Where `mv`, one of [`moves`](Self::moves), takes a piece at `from`.
    ///
    /// # Errors
    ///
    /// With the reason, when the rules do not allow the move.
    pub fn apply(&self, from: State, mv: Move) -> Result<State, Refusal> {
        let rule = self.rules.rule(from.plane, mv).ok_or(Refusal::OtherPose)?;
        let (to, carried) = (rule.mv.shift(from.cell), self.rules.carried(from.plane));
        let breaks = rule.cost == Cost::OneOnAWall && self.grid.is_wall(to) && carried < self.k;
        let carried = self.carried_after(carried, rule, breaks)?;

        let shape = &self.rules.poses[rule.to].cells;
        if shape.iter().chain(&rule.room).any(|&by| self.grid.neighbour(to, by).is_none()) {
            return Err(Refusal::OffBoard);
        }
        for cell in self.cells_around(to, &rule.room) {
            match self.grid.item(cell) {
                Some(door @ Item::Door(_)) if carried & door.bit() == 0 => {
                    return Err(Refusal::Door(cell));
                }
                _ if self.grid.is_wall(cell) && !(breaks && cell == to) => {
                    return Err(Refusal::Wall(cell));
                }
                _ => {}
            }
        }
        Ok(to.in_plane(self.rules.plane(carried | self.keys_on(to, shape), rule.to)))
    }

    /// What is carried after a move that `breaks` a wall or does not, apart from any new key. It
    /// fails if the move is not made with what is `carried` before.
    pub(crate) fn carried_after(
        &self,
        carried: usize,
        rule: &MoveRule,
        breaks: bool,
    ) -> Result<usize, Refusal> {
        let has_k_left = carried < self.k;
        match rule.tried {
            Tried::Never => Err(Refusal::LeftOut),
            Tried::OnceKIsUsed if has_k_left => Err(Refusal::LeftOut),
            _ if rule.cost != Cost::One && !breaks => Ok(carried),
            _ if has_k_left => Ok(carried + 1),
            _ => Err(Refusal::NoJumpsLeft),
        }
    }

    /// A bit for each key that lies under `shape` at `centre`.
    fn keys_on(&self, centre: Cell, shape: &[Offset]) -> usize {
        if self.rules.carry != Carry::Keys {
            return 0;
        }
        let items = self.cells_around(centre, shape).filter_map(|cell| self.grid.item(cell));
        items.filter(|item| matches!(item, Item::Key(_))).fold(0, |keys, key| keys | key.bit())
    }

    /// Whether a piece at `state` has arrived. Where every cell must be reached, it never has.
    pub fn is_goal(&self, state: State) -> bool {
        let Ok(index) = self.goals.binary_search_by_key(&state.cell, |goal| goal.cell) else {
            return false;
        };
        let rules = &self.rules;
        let pose = rules.poses[rules.pose_of(state.plane)].original;
        (!rules.goal_needs_pose || pose == self.goals[index].plane)
            && (!rules.goal_needs_all_k || rules.carried(state.plane) == self.k)
    }

    /// The cells of the board that a piece at `state` covers.
    pub fn cells_under(&self, state: State) -> impl Iterator<Item = Cell> {
        self.cells_around(state.cell, self.rules.shape(state.plane))
    }

    /// The cells of `shape` around `centre` that are on the board.
    pub(crate) fn cells_around(
        &self,
        centre: Cell,
        shape: &[Offset],
    ) -> impl Iterator<Item = Cell> {
        shape.iter().filter_map(move |&offset| self.grid.neighbour(centre, offset))
    }

    /// Checks that a piece at `state` is on the board and on no wall.
    pub(crate) fn has_room(&self, state: State) -> Result<(), Refusal> {
        self.rules.shape(state.plane).iter().try_for_each(|&offset| {
            match self.grid.neighbour(state.cell, offset) {
                None => Err(Refusal::OffBoard),
                Some(cell) if self.grid.is_wall(cell) => Err(Refusal::Wall(cell)),
                Some(_) => Ok(()),
            }
        })
    }

    /// The moves from `state` that are ever possible. In a plain maze, that leaves out the jumps.
    pub(crate) fn possible_moves(&self, state: State) -> impl Iterator<Item = Move> {
        self.moves_from(state).filter(move |&mv| self.can_make(state, mv))
    }

    pub(crate) fn is_start(&self, state: State) -> bool {
        self.starts.binary_search(&state).is_ok()
    }

    /// Each move that the rules allow at `from`, with the state that it leads to.
    pub(crate) fn successors(&self, from: State) -> impl Iterator<Item = (Move, State)> {
        self.moves_from(from).filter_map(move |mv| Some((mv, self.apply(from, mv).ok()?)))
    }

    /// Where `mv` would lead from `from` if nothing were in the way, even off the board.
    pub(crate) fn aimed_at(&self, from: State, mv: Move) -> State {
        let Some(rule) = self.rules.rule(from.plane, mv) else { return from };
        let carried = self.rules.carried(from.plane);
        let carried = self.carried_after(carried, rule, false).unwrap_or(carried);
        rule.mv.shift(from.cell).in_plane(self.rules.plane(carried, rule.to))
    }

    /// The cells of the board that must be free for `mv` to be made from `from`.
    pub(crate) fn room_for(&self, from: State, mv: Move) -> impl Iterator<Item = Cell> {
        let rule = self.rules.rule(from.plane, mv).into_iter();
        rule.flat_map(move |rule| self.cells_around(rule.mv.shift(from.cell), &rule.room))
    }

    /// Whether `mv` may land on a wall from `from`'s pose, if K allows.
    pub(crate) fn breaks_by(&self, from: State, mv: Move) -> bool {
        self.rules.rule(from.plane, mv).is_some_and(|rule| rule.cost == Cost::OneOnAWall)
    }

    /// Whether the piece can ever break a wall of this map.
    pub(crate) fn can_enter_walls(&self) -> bool {
        self.rules.enters_walls() && self.k > 0
    }

    /// Whether K is 0 and leaves only a walk to the four sides, whichever puzzle this is.
    pub(crate) fn is_plain_maze(&self) -> bool {
        let offsets = || self.possible_moves(State::default()).map(Move::offset);
        self.rules.has_k()
            && self.planes() == 1
            && self.rules.is_one_cell()
            && offsets().eq([(-1, 0), (1, 0), (0, -1), (0, 1)])
    }
}
