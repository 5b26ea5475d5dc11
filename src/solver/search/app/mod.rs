//! What only the program asks of a search. The library's users see none of it.

mod boards;
mod external;
mod lookup;
mod playback;
mod trace;

pub use boards::Boards;
pub use external::{ExternalSearch, LastDequeue, Link};
