//! From a graph to the steps that a machine runs: only those that the colour needs, on as few registers as will do.

use super::Input;
use super::fuse::fuse;
use super::graph::{Action, Cell, Graph, Id, Node};
use super::kernels::{Kernel, kernel_of};
use crate::glsl::scalar::Op;

impl Machine {
    /// Then each four lanes must be a block of 2 x 2 pixels, row by row.
    pub fn takes_derivatives(&self) -> bool {
        self.steps.iter().any(|step| matches!(step.action, Action::Slope(_)))
    }
}

/// A program, ready to run.
pub struct Machine {
    pub(super) inputs: Vec<Input>,
    /// The nodes that are the same for every pixel, which run once, with their ids.
    pub(super) fixed: Vec<(Id, Node)>,
    /// Each fixed node that the steps read, with its register.
    pub(super) broadcasts: Vec<(Id, usize)>,
    pub(super) varying: Vec<(Input, usize)>,
    pub(super) steps: Vec<Step>,
    pub(super) outputs: [usize; 4],
    pub(super) nodes: usize,
    pub(super) registers: usize,
    pub(super) depth: usize,
}

pub(super) struct Step {
    pub kernel: Option<Kernel>,
    pub action: Action,
    /// Registers. For a load, the second is its cell's.
    pub inputs: [u32; 3],
    /// The register that it writes, which is none of its inputs. For a jump, the step to go to if no pixel is left.
    pub target: u32,
    /// The scalar operations of all the steps before it.
    pub spent: u64,
}

const NONE: usize = usize::MAX;
/// How far back to look for a store to the same cell: the size of the largest matrix.
const MATRIX: usize = 16;
/// The register of the inputs that a step lacks. Nothing writes it.
const SPARE: usize = 0;

pub(super) fn schedule(mut graph: Graph, outputs: [Id; 4]) -> Machine {
    let mut is_live = liveness(&graph, outputs);
    fuse(&mut graph, &mut is_live, outputs);
    let last_uses = last_uses(&graph, &is_live, outputs);
    let machine = Machine {
        inputs: graph.inputs.clone(),
        fixed: Vec::new(),
        broadcasts: Vec::new(),
        varying: Vec::new(),
        steps: Vec::with_capacity(graph.nodes.len()),
        outputs: [0; 4],
        nodes: graph.nodes.len(),
        registers: SPARE + 1,
        depth: 0,
    };
    let (homes, bases) = (vec![NONE; graph.nodes.len()], vec![NONE; graph.sizes.len()]);
    let mut scheduler = Scheduler { graph: &graph, machine, homes, bases, free: Vec::new(), blocks: Vec::new() };
    // For each node, a chain through the values that it is the last to need.
    let (mut first_done, mut next_done) = (vec![NONE; graph.nodes.len()], vec![NONE; graph.nodes.len()]);
    for (id, last) in last_uses.into_iter().enumerate().filter(|(_, last)| *last != NONE) {
        next_done[id] = std::mem::replace(&mut first_done[last], id);
    }
    for id in (0..graph.nodes.len()).filter(|&id| is_live[id]) {
        scheduler.add(id);
        // Reusing registers keeps them in the nearest cache.
        let mut done = first_done[id];
        while done != NONE {
            scheduler.free.push(scheduler.homes[done]);
            done = next_done[done];
        }
    }
    scheduler.machine.outputs = outputs.map(|output| scheduler.home(output));
    scheduler.machine
}

/// Variables cost a GPU nothing, since it keeps them in registers.
fn cost_of(action: Action) -> u64 {
    match action {
        Action::Op(op) => op.cost(),
        Action::Pair { first, second, .. } => first.cost() + second.cost(),
        Action::Mix => 3,
        Action::Sample { .. } => Op::TEXTURE_COST,
        Action::Load(_) | Action::Store(_) | Action::Close(_) => 0,
        _ => 1,
    }
}

fn stored(action: Action) -> Option<Cell> {
    if let Action::Store(cell) | Action::Scatter(cell) = action { Some(cell) } else { None }
}

/// A store is needed once any cell of its variable is loaded, unless the next store to its cell comes first.
fn liveness(graph: &Graph, outputs: [Id; 4]) -> Vec<bool> {
    let mut stores: Vec<Vec<(Id, Cell)>> = vec![Vec::new(); graph.sizes.len()];
    // For each variable, the last node that may have read it. After a jump, any may.
    let (mut last_reads, mut last_jump) = (vec![0; graph.sizes.len()], 0);
    let mut due = outputs.to_vec();
    for (node, id) in graph.nodes.iter().zip(0..) {
        match node.action {
            Action::Store(cell) => {
                let (own, since) =
                    (&mut stores[cell.variable as usize], last_jump.max(last_reads[cell.variable as usize]));
                let mut unread = own.iter_mut().rev().take(MATRIX).take_while(|(earlier, _)| *earlier > since);
                match unread.find(|(_, other)| *other == cell) {
                    Some(overwritten) => overwritten.0 = id,
                    None => own.push((id, cell)),
                }
            }
            Action::Scatter(cell) => {
                stores[cell.variable as usize].push((id, cell));
                last_reads[cell.variable as usize] = id;
            }
            Action::Load(cell) | Action::Gather(cell) => last_reads[cell.variable as usize] = id,
            action if action.is_control() => {
                due.push(id);
                last_jump = id;
            }
            _ => {}
        }
    }
    let mut is_live = vec![false; graph.nodes.len()];
    while let Some(id) = due.pop() {
        if !std::mem::replace(&mut is_live[id as usize], true) {
            let node = &graph.nodes[id as usize];
            due.extend(node.inputs());
            if let Action::Load(cell) | Action::Gather(cell) = node.action {
                due.extend(stores[cell.variable as usize].drain(..).map(|(store, _)| store));
            }
        }
    }
    is_live
}

/// For each value whose register can be reused, the last node that needs it.
fn last_uses(graph: &Graph, is_live: &[bool], outputs: [Id; 4]) -> Vec<usize> {
    let mut last_uses = vec![NONE; graph.nodes.len()];
    // Backwards, so that the end of each loop is known inside it. Each entry is a block's end, and whether it repeats.
    let mut blocks: Vec<(usize, bool)> = Vec::new();
    let mut from_outside: Vec<Vec<Id>> = Vec::new();
    for (id, node) in graph.nodes.iter().enumerate().rev().filter(|(id, _)| is_live[*id]) {
        match node.action {
            Action::Close(_) => blocks.push((id, false)),
            Action::Repeat => {
                blocks.last_mut().expect("a loop is a block").1 = true;
                from_outside.push(Vec::new());
            }
            // What a loop reads from before it must last through all its turns.
            Action::Open => {
                if let Some((end, true)) = blocks.pop() {
                    let mut read = from_outside.pop().expect("a loop has a list");
                    read.retain(|input| (*input as usize) < id);
                    read.iter().for_each(|&input| last_uses[input as usize] = last_uses[input as usize].max(end));
                    from_outside.last_mut().into_iter().for_each(|outer| outer.append(&mut read));
                }
            }
            _ => {}
        }
        for &input in node.inputs() {
            let is_pinned =
                graph.is_fixed[input as usize] || matches!(graph.nodes[input as usize].action, Action::Input(_));
            if !is_pinned && !outputs.contains(&input) {
                if last_uses[input as usize] == NONE {
                    last_uses[input as usize] = id;
                }
                from_outside.last_mut().into_iter().for_each(|read| read.push(input));
            }
        }
    }
    last_uses
}

struct Scheduler<'a> {
    graph: &'a Graph,
    machine: Machine,
    /// The register of each node, and the first of each variable.
    homes: Vec<usize>,
    bases: Vec<usize>,
    free: Vec<usize>,
    /// For each open block, its first step, and the jumps that go to its end.
    blocks: Vec<(usize, Vec<usize>)>,
}

impl Scheduler<'_> {
    fn new_registers(&mut self, count: usize) -> usize {
        self.machine.registers += count;
        self.machine.registers - count
    }

    /// A fixed node gets a register of its own when it is first read.
    fn home(&mut self, id: Id) -> usize {
        if self.homes[id as usize] == NONE {
            self.homes[id as usize] = self.new_registers(1);
            self.machine.broadcasts.push((id, self.homes[id as usize]));
        }
        self.homes[id as usize]
    }

    fn register_of(&mut self, Cell { variable, index }: Cell) -> usize {
        if self.bases[variable as usize] == NONE {
            self.bases[variable as usize] = self.new_registers(self.graph.sizes[variable as usize] as usize);
        }
        self.bases[variable as usize] + index as usize
    }

    fn add(&mut self, id: usize) {
        let node @ Node { action, .. } = self.graph.nodes[id];
        if self.graph.is_fixed[id] {
            return self.machine.fixed.push((id as Id, node));
        }
        let mut inputs = [SPARE; 3];
        inputs.iter_mut().zip(node.inputs()).for_each(|(register, input)| *register = self.home(*input));
        let here = self.machine.steps.len();
        let target = match (action, stored(action)) {
            (_, Some(cell)) => self.register_of(cell),
            (Action::Input(index), _) => {
                self.homes[id] = self.new_registers(1);
                return self.machine.varying.push((self.graph.inputs[index as usize], self.homes[id]));
            }
            (Action::Open, _) => {
                self.blocks.push((here, Vec::new()));
                return self.machine.depth = self.machine.depth.max(self.blocks.len());
            }
            (Action::Repeat, _) => self.blocks.last().expect("a loop is a block").0,
            (Action::Leave(_) | Action::LeaveUnless(_) | Action::Close(_), _) => {
                if let Some((_, jumps)) = self.blocks.pop_if(|_| matches!(action, Action::Close(_))) {
                    jumps.into_iter().for_each(|jump| self.machine.steps[jump].target = here as u32);
                }
                self.blocks.last_mut().into_iter().for_each(|(_, jumps)| jumps.push(here));
                here + 1
            }
            _ => {
                if let Action::Load(cell) | Action::Gather(cell) = action {
                    inputs[1] = self.register_of(cell);
                }
                self.homes[id] = self.free.pop().unwrap_or_else(|| self.new_registers(1));
                self.homes[id]
            }
        };
        let spent = self.machine.steps.last().map_or(0, |last| last.spent + cost_of(last.action));
        let (inputs, target) = (inputs.map(|register| register as u32), target as u32);
        self.machine.steps.push(Step { kernel: kernel_of(action), action, inputs, target, spent });
    }
}
