//! Random scripts must do the same when read as a tree and when run as bytecode.

use middlegate_script::{Instruction, Names, Op, OpTable, compile};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::seeded;

#[derive(Clone, Debug)]
enum Statement {
    Sound(u32),
    /// Changes the condition in the middle of a branch.
    Roll,
    Finish(&'static str),
    If(Vec<(Test, Vec<Statement>)>, Vec<Statement>),
}

#[derive(Clone, Debug)]
enum Test {
    Victory,
    Cond,
    YesNo,
    Roll(&'static str, u32),
    Not(Box<Test>),
    And(Vec<Test>),
    Or(Vec<Test>),
}

fn test() -> impl Strategy<Value = Test> {
    let leaf = prop_oneof![
        Just(Test::Victory),
        Just(Test::Cond),
        Just(Test::YesNo),
        (select(&["==", "!=", "<", "<=", ">", ">="][..]), 1..4_u32)
            .prop_map(|(how, n)| Test::Roll(how, n)),
        select(&["==", "!=", "<=", ">"][..]).prop_map(|how| Test::Roll(how, 0)),
    ];
    leaf.prop_recursive(3, 8, 3, |inner| {
        prop_oneof![
            inner.clone().prop_map(|test| Test::Not(Box::new(test))),
            vec(inner.clone(), 2..4).prop_map(Test::And),
            vec(inner, 2..4).prop_map(Test::Or),
        ]
    })
}

fn block() -> impl Strategy<Value = Vec<Statement>> {
    let leaf = prop_oneof![
        4 => (0..1000_u32).prop_map(Statement::Sound),
        2 => Just(Statement::Roll),
        1 => select(&["end", "stop", "clear_event", "service 1"][..]).prop_map(Statement::Finish),
    ];
    let statement = leaf.prop_recursive(3, 64, 2, |inner| {
        (
            vec((test(), vec(inner.clone(), 0..3)), 1..4),
            vec(inner, 0..3),
        )
            .prop_map(|(arms, otherwise)| Statement::If(arms, otherwise))
    });
    vec(statement, 1..4)
}

fn write_test(test: &Test) -> String {
    let join = |parts: &[Test], word| parts.iter().map(write_test).collect::<Vec<_>>().join(word);
    match test {
        Test::Victory => "victory".into(),
        Test::Cond => "cond".into(),
        Test::YesNo => "yes_no".into(),
        Test::Roll(how, number) => format!("roll 4 {how} {number}"),
        Test::Not(test) => format!("not {}", write_test(test)),
        Test::And(parts) => format!("({})", join(parts, " and ")),
        Test::Or(parts) => format!("({})", join(parts, " or ")),
    }
}

fn write_block(block: &[Statement]) -> String {
    let arm = |(test, body): &(Test, Vec<_>)| {
        format!("if {} {} else ", write_test(test), write_block(body))
    };
    let lines = block.iter().map(|statement| match statement {
        Statement::Sound(tune) => format!("sound {tune}\n"),
        Statement::Roll => "roll 4\n".into(),
        Statement::Finish(how) => format!("{how}\n"),
        Statement::If(arms, otherwise) => {
            arms.iter().map(arm).collect::<String>() + &write_block(otherwise) + "\n"
        }
    });
    format!("{{\n{}}}", lines.collect::<String>())
}

/// The game, as far as these scripts can tell.
#[derive(Clone, Debug, PartialEq)]
struct World {
    victory: bool,
    cond: u32,
    /// Rolls and answers to come, two bits each.
    luck: u128,
    sounds: Vec<u32>,
    ending: Option<String>,
}

impl World {
    fn draw(&mut self, below: u32) -> u32 {
        self.luck = self.luck.rotate_right(2);
        self.cond = self.luck as u32 % below;
        self.cond
    }

    fn holds(&mut self, test: &Test) -> bool {
        match test {
            Test::Victory => self.victory,
            Test::Cond => self.cond != 0,
            Test::YesNo => self.draw(2) != 0,
            Test::Roll(how, number) => {
                let value = self.draw(4);
                let (holds, bound) = match *how {
                    "==" => (value == *number, number + u32::from(value >= *number)),
                    "!=" => (value != *number, number + u32::from(value >= *number)),
                    "<" => (value < *number, *number),
                    ">=" => (value >= *number, *number),
                    ">" => (value > *number, number + 1),
                    _ => (value <= *number, number + 1),
                };
                // A comparison clears a condition that is below the last bound it tried.
                self.cond = if value < bound { 0 } else { value };
                holds
            }
            Test::Not(test) => !self.holds(test),
            Test::And(parts) => parts.iter().all(|part| self.holds(part)),
            Test::Or(parts) => parts.iter().any(|part| self.holds(part)),
        }
    }

    fn read(&mut self, block: &[Statement]) {
        for statement in block {
            match statement {
                _ if self.ending.is_some() => return,
                Statement::Sound(tune) => self.sounds.push(*tune),
                Statement::Roll => drop(self.draw(4)),
                Statement::Finish(how) => self.ending = how.split(' ').next().map(String::from),
                Statement::If(arms, otherwise) => {
                    let taken = arms.iter().find(|(test, _)| self.holds(test));
                    self.read(taken.map_or(otherwise, |(_, body)| body));
                }
            }
        }
    }

    fn run(&mut self, script: &[Instruction], ops: &OpTable) {
        let mut next = 0;
        while next != script.len() {
            let instruction = &script[next];
            let [operand] = instruction.args();
            next += 1;
            let mut skip_if = |skips| next += if skips { operand as usize } else { 0 };
            match instruction.op {
                Op::SKIP_IF => skip_if(self.cond != 0),
                Op::SKIP_UNLESS => skip_if(self.cond == 0),
                Op::SKIP_IF_VICTORY => skip_if(self.victory),
                Op::AT_LEAST => self.cond *= u32::from(self.cond >= operand),
                Op::SOUND => self.sounds.push(operand),
                Op::ROLL => drop(self.draw(4)),
                Op::YES_NO => drop(self.draw(2)),
                op => {
                    self.ending = Some(ops.get(op).unwrap().name.to_string());
                    return;
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn bytecode_takes_the_branches_that_the_source_does(
        block in block(),
        starts in vec((any::<bool>(), 0..2_u32, any::<u128>()), 16),
    ) {
        let ops = OpTable::standard();
        let source = format!("script 0 {}", write_block(&block));
        let program = compile(&source, &Names::standard(), &ops).unwrap();
        for (victory, cond, luck) in starts {
            let mut as_tree = World { victory, cond, luck, sounds: Vec::new(), ending: None };
            let mut as_bytecode = as_tree.clone();
            as_tree.read(&block);
            as_bytecode.run(&program.scripts[0], &ops);
            prop_assert_eq!(as_tree, as_bytecode, "{}", source);
        }
    }
}
