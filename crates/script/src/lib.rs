//! Middlegate's event bytecode and event language.
//!
//! [`OpTable`] holds what is known of each opcode. A [`Program`] is the events of one map,
//! decoded from a packed record or made from source by [`compile`]. [`decompile`] turns a record
//! back into source.
//! `docs/scripting.md` is the guide and the reference.

mod codec;
mod fields;
mod instruction;
mod language;
mod ops;
mod program;
mod variables;

pub use codec::InstructionFault;
pub use fields::{FIELDS, Field, FieldPlace};
pub use instruction::{
    EVEN_DAYS, FIRST_BOOK_BYTE, Instruction, ODD_DAYS, PASSWORD_LEN, PartyTest, Who, tile_of,
};
pub use language::{
    Diagnostic, MAX_NESTING, NameError, Names, SAVE_AS_UTF8, SourceMap, Span, compile,
    compile_located, compile_packed, decompile, did_you_mean, identifiers,
};
pub use ops::{Kind, Op, OpSpec, OpTable, Operand, RegisterError};
pub use program::{EncodeError, MAX_PACKED_ENTRIES, MAX_RECORD_SIZE, Program};
pub use variables::{VARIABLES, Variable};
