//! A game's start, and what opening and marking cells does.

use super::dealer::deal;
use super::{Field, Shape};
use crate::save::{Kind, Reader, Writer, damaged};
use crate::{Result, Rules, Seed};

/// What can be done to a cell. The numbers are stored in saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Opens a closed cell. On a number with that many flags round it, opens the rest: a chord.
    Reveal = 0,
    /// Puts a flag on it.
    Flag = 1,
    /// Puts a question mark on it.
    Question = 2,
    /// Takes its mark off.
    Unmark = 3,
}

impl Action {
    /// The stored move for doing this to a cell.
    pub fn on(self, cell: usize) -> u16 {
        (cell.min(0x3fff) as u16) << 2 | self as u16
    }

    fn from_code(code: u16) -> (Self, usize) {
        (
            [Self::Reveal, Self::Flag, Self::Question, Self::Unmark][usize::from(code & 3)],
            usize::from(code >> 2),
        )
    }
}

/// What is on top of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    /// Closed and unmarked.
    Closed,
    /// A flag.
    Flag,
    /// A question mark.
    Question,
    /// Nothing: it has been opened and is safe.
    Open,
}

impl Cover {
    /// What a right-click does next: question mark (if wanted), flag, then nothing again.
    pub fn next_mark(self, with_question: bool) -> Action {
        match self {
            Self::Closed if with_question => Action::Question,
            Self::Flag => Action::Unmark,
            _ => Action::Flag,
        }
    }
}

/// A game's start. Once dealt it holds the mines themselves, so a change of dealer cannot alter it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mines {
    pub(super) shape: Shape,
    pub(super) mine_count: usize,
    pub(super) no_guess: bool,
    /// If there is one, the mines are dealt round the first cell opened.
    pub(super) seed: Option<Seed>,
    pub(super) field: Option<Field>,
    /// A cell that is open before the first move.
    pub(super) head_start: Option<usize>,
}

/// The state between two moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// What is on each cell.
    pub covers: Vec<Cover>,
    /// How many cells are open.
    pub opened: usize,
    /// The cell that was opened first.
    pub first_opened: Option<usize>,
    /// The mine that ended the game.
    pub exploded: Option<usize>,
    /// Opens, chords and flags so far.
    pub clicks: usize,
}

impl Mines {
    /// A game that is dealt at its first click, which is always safe.
    pub fn dealt(shape: Shape, mine_count: usize, no_guess: bool, seed: Seed) -> Result<Self> {
        shape.check_mines(mine_count)?;
        Ok(Self { shape, mine_count, no_guess, seed: Some(seed), field: None, head_start: None })
    }

    /// A game on exactly this field, all closed.
    pub fn fixed(field: Field) -> Self {
        let (shape, mine_count) = (field.shape(), field.mine_count());
        Self {
            shape,
            mine_count,
            no_guess: false,
            seed: None,
            field: Some(field),
            head_start: None,
        }
    }

    /// The board's size.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The mines, once they are dealt.
    pub fn field(&self) -> Option<&Field> {
        self.field.as_ref()
    }

    /// Whether the next cell opened will have the mines dealt round it.
    pub fn awaits_first_click(&self, position: &Position) -> bool {
        self.seed.is_some() && position.first_opened.is_none()
    }

    fn reveal(&self, position: &mut Position, cell: usize) -> bool {
        let Some(field) = &self.field else { return false };
        let around = self.shape.around(cell);
        let flags = around.clone().filter(|&other| position.covers[other] == Cover::Flag).count();
        let targets: Vec<_> = match position.covers[cell] {
            Cover::Closed => vec![cell],
            Cover::Open if flags == field.count(cell).into() => {
                around.filter(|&other| position.gives_way(other)).collect()
            }
            _ => Vec::new(),
        };
        targets.iter().for_each(|&target| position.open(field, target));
        !targets.is_empty()
    }
}

impl Position {
    /// A chord or a spreading opening takes a question mark with it, but stops at a flag.
    fn gives_way(&self, cell: usize) -> bool {
        matches!(self.covers[cell], Cover::Closed | Cover::Question)
    }

    fn open(&mut self, field: &Field, cell: usize) {
        self.first_opened.get_or_insert(cell);
        if field.mines()[cell] {
            self.exploded.get_or_insert(cell);
            return;
        }
        field.spread(cell, |cell| {
            let opens = self.gives_way(cell);
            if opens {
                self.covers[cell] = Cover::Open;
                self.opened += 1;
            }
            opens
        });
    }
}

impl Rules for Mines {
    type Position = Position;
    const KIND: Kind = Kind::Mines;
    // A position can be 10 KB, and a move is cheap.
    const CHECKPOINT_EVERY: usize = 1024;

    fn opening(&self) -> Position {
        let mut position = Position {
            covers: vec![Cover::Closed; self.shape.cells()],
            opened: 0,
            first_opened: None,
            exploded: None,
            clicks: 0,
        };
        if let (Some(field), Some(cell)) = (&self.field, self.head_start) {
            position.open(field, cell);
        }
        position
    }

    fn apply(&self, position: &mut Position, code: u16) -> bool {
        let (action, cell) = Action::from_code(code);
        let Some(&cover) = position.covers.get(cell).filter(|_| !self.is_over(position)) else {
            return false;
        };
        let mut mark = |mark| {
            cover != Cover::Open && std::mem::replace(&mut position.covers[cell], mark) != mark
        };
        let changed = match action {
            Action::Flag => mark(Cover::Flag),
            Action::Question => mark(Cover::Question),
            Action::Unmark => mark(Cover::Closed),
            Action::Reveal => self.reveal(position, cell),
        };
        position.clicks += usize::from(changed && matches!(action, Action::Reveal | Action::Flag));
        changed
    }

    fn deal_for(&self, position: &Position, code: u16) -> Result<Option<Self>> {
        let (action, cell) = Action::from_code(code);
        let opens = action == Action::Reveal && position.covers.get(cell) == Some(&Cover::Closed);
        let Some(seed) = self.seed.filter(|_| opens && self.awaits_first_click(position)) else {
            return Ok(None);
        };
        let field = deal(self.shape, self.mine_count, cell, self.no_guess, seed)?;
        Ok(Some(Self { field: Some(field), ..self.clone() }))
    }

    fn is_won(&self, position: &Position) -> bool {
        position.exploded.is_none() && position.opened + self.mine_count == self.shape.cells()
    }

    fn is_over(&self, position: &Position) -> bool {
        position.exploded.is_some() || self.is_won(position)
    }

    fn write(&self, out: &mut Writer) {
        let flags = usize::from(self.no_guess) | usize::from(self.seed.is_some()) << 1;
        let head_start = self.head_start.map_or(0, |cell| cell + 1);
        for number in [self.shape.rows(), self.shape.columns(), self.mine_count, flags, head_start]
        {
            out.number(number as u64);
        }
        if let Some(Seed(seed)) = self.seed {
            out.number(seed);
        }
        let mines = self.field.as_ref().map_or(&[][..], Field::mines);
        out.bytes(
            &mines
                .chunks(8)
                .map(|eight| eight.iter().rfold(0, |byte, &mine| byte << 1 | u8::from(mine)))
                .collect::<Vec<_>>(),
        );
    }

    fn read(from: &mut Reader) -> Result<Self> {
        let shape = Shape::new(from.up_to(100)?, from.up_to(100)?)?;
        let (mine_count, flags) = (from.up_to(shape.cells())?, from.up_to(3)?);
        shape.check_mines(mine_count)?;
        let head_start = from.up_to(shape.cells())?.checked_sub(1);
        let seed = if flags & 2 == 0 { None } else { Some(Seed(from.number()?)) };
        let bits = from.bytes()?;
        let field = (bits.len() == shape.cells().div_ceil(8)).then(|| {
            Field::new(
                shape,
                (0..shape.cells()).filter(|cell| bits[cell / 8] >> (cell % 8) & 1 == 1),
            )
        });
        let sound = match &field {
            Some(field) => {
                field.mine_count() == mine_count
                    && head_start.is_none_or(|cell| !field.mines()[cell])
            }
            None => bits.is_empty() && seed.is_some() && head_start.is_none(),
        };
        if sound {
            Ok(Self { shape, mine_count, no_guess: flags & 1 == 1, seed, field, head_start })
        } else {
            Err(damaged())
        }
    }
}
