//! Writing a map as text.

use std::fmt::{self, Write};

use crate::{Cell, Map, Puzzle};

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        // A drawing cannot put the start and the goal on one cell, so 1×1 keeps the judge's form.
        let judge = self.fits_judge() || self.grid.area() == 1;
        match self.puzzle {
            Puzzle::Log if judge => {
                writeln!(f, "{rows}")?;
                self.write_rows(f, ['0', '1', 'B', 'E'], "")
            }
            Puzzle::Log => self.write_rows(f, ['.', '#', 'B', 'E'], ""),
            Puzzle::Monkey if judge => {
                writeln!(f, "{}\n{cols} {rows}", self.jumps)?;
                self.write_rows(f, ['0', '1', '0', '0'], " ")
            }
            Puzzle::Monkey => {
                writeln!(f, "jumps: {}", self.jumps)?;
                self.write_rows(f, ['.', '#', 'S', 'G'], "")
            }
        }
    }
}

impl Map {
    fn write_rows(
        &self,
        f: &mut fmt::Formatter<'_>,
        [free, wall, start, goal]: [char; 4],
        between: &str,
    ) -> fmt::Result {
        let starts: Vec<Cell> = self.cells_under(self.start).collect();
        let goals: Vec<Cell> = self.cells_under(self.goal).collect();
        for cell in self.grid.cells() {
            f.write_char(match cell {
                _ if self.grid.is_wall(cell) => wall,
                _ if starts.contains(&cell) => start,
                _ if goals.contains(&cell) => goal,
                _ => free,
            })?;
            f.write_str(if cell.col + 1 == self.grid.cols() { "\n" } else { between })?;
        }
        Ok(())
    }
}
