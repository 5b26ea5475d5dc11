//! What each built-in map shows.

use super::Words;

pub const LOG: Words =
    Words("Slide and turn a log through the trees", "나무 사이로 통나무를 밀고 돌립니다");
pub const MONKEY: Words =
    Words("Walk, and spend two knight's jumps well", "걷다가 말처럼 두 번 뜁니다");
pub const MAZE: Words = Words("K = 0: one plane, and plain BFS", "K = 0: 평면이 하나뿐인 보통 BFS");
pub const DETOUR: Words =
    Words("The only place to turn is far away", "돌릴 자리가 멀리 한 곳뿐입니다");
pub const LAST_JUMP: Words =
    Words("The one jump must be saved for last", "점프를 마지막까지 아껴야 합니다");
pub const ISLANDS: Words =
    Words("Every gap between islands costs a jump", "섬을 건널 때마다 점프가 듭니다");
pub const NO_WAY: Words =
    Words("The log gets there, but cannot turn", "목표까지 가도 돌릴 수가 없습니다");
pub const OUT_OF_JUMPS: Words =
    Words("No way: two walls, and only one jump", "벽은 둘, 점프는 하나라 길이 없습니다");
pub const LOG_50: Words =
    Words("The largest forest the judge allows", "백준에서 가장 큰 통나무 지도");
pub const MONKEY_200: Words =
    Words("The judge's largest: 1.24 million states", "백준의 최대 크기: 상태 124만 개");
