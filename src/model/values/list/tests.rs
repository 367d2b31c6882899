//! A list's totals, and what its changes cost.

use super::*;
use crate::base::Random;

fn list(values: Vec<Value>) -> Value {
    Value::List(List::new(values).unwrap())
}

fn rebuilt(value: &Value) -> Value {
    match value {
        Value::List(inner) => list(inner.items().iter().map(rebuilt).collect()),
        other => other.clone(),
    }
}

#[test]
fn kept_totals_match_counted_ones_after_any_changes() {
    let mut random = Random::from_seed(1);
    let (mut root, period) = (List::default(), Period::fresh());
    for _ in 0..2_000 {
        let mut path = Vec::new();
        let mut length = root.items().len();
        while length > 0 && random.below(2) == 0 {
            let index = random.below(length as u64) as usize;
            let Value::List(inner) = &root.inner(&path).items()[index] else { break };
            length = inner.items().len();
            path.push(index);
        }
        let index = random.below(length as u64 + 1) as usize;
        let removes = index < length && random.below(2) == 0;
        let added = match random.below(4) {
            0 if removes => None,
            1 => Some(list(vec![list(vec![Value::text("abc").unwrap()])])),
            2 => Some(list(Vec::new())),
            _ => Some(Value::Number(1.0)),
        };
        root.splice(Splice { path: &path, index, removes, added }, period).unwrap();
        let Value::List(counted) = rebuilt(&Value::List(root.clone())) else { panic!() };
        let facts = |list: &List| (list.0.depth, list.0.totals.items, list.bytes());
        assert_eq!(facts(&root), facts(&counted));
    }
}

fn numbers(count: usize) -> List {
    List::new((0..count).map(Value::count).collect()).unwrap()
}

/// Appends the list's length to it, and returns the cost.
fn append(list: &mut List, period: Period) -> usize {
    let index = list.items().len();
    let splice = Splice { path: &[], index, removes: false, added: Some(Value::count(index)) };
    let cost = list.cost_of(&splice, period);
    list.splice(splice, period).unwrap();
    cost
}

#[test]
fn the_cost_of_a_change_does_not_depend_on_sharing_from_before() {
    let removal = || Splice { path: &[], index: 0, removes: true, added: None };
    let (mut alone, mut shared) = (numbers(100), numbers(100));
    let _kept = shared.clone();
    for list in [&mut alone, &mut shared] {
        let period = Period::fresh();
        assert_eq!(list.cost_of(&removal(), period), 100);
        list.splice(removal(), period).unwrap();
        assert_eq!(list.cost_of(&removal(), period), 0);
        let _alias = list.clone();
        assert_eq!(list.cost_of(&removal(), period), 99);
    }
}

#[test]
fn appending_to_shared_versions_costs_the_same_whatever_earlier_periods_kept() {
    for seed in 0..50 {
        let costs = [false, true].map(|keeps_snapshots| {
            let (mut random, mut snapshots, mut costs) = (Random::from_seed(seed), vec![], vec![]);
            let mut names = [numbers(100), numbers(100), numbers(100)];
            for _ in 0..6 {
                match keeps_snapshots {
                    true => snapshots.push(names.clone()),
                    false => names = names.map(|list| List::new(list.items().to_vec()).unwrap()),
                }
                let period = Period::fresh();
                for _ in 0..30 {
                    let [from, to] = [(); 2].map(|()| random.below(3) as usize);
                    match random.below(3) {
                        0 => names[to] = names[from].clone(),
                        _ => costs.push(append(&mut names[to], period)),
                    }
                }
            }
            for list in snapshots.iter().flatten().chain(&names) {
                let counted = Value::List(numbers(list.items().len()));
                assert!(Value::List(list.clone()).equals(&counted), "seed {seed}");
            }
            costs
        });
        assert_eq!(costs[0], costs[1], "seed {seed}");
    }
}

#[test]
fn two_lists_that_grow_from_one_keep_their_own_items() {
    let period = Period::fresh();
    let grown = |list: &List, n| list.followed_by(&[Value::Number(n)], period).unwrap();
    let base = grown(&grown(&numbers(100), 1.0), 2.0);
    let (left, right) = (grown(&base, 3.0), grown(&base, 4.0));
    drop(base);
    for (list, own) in [(grown(&left, 5.0), 3.0), (grown(&right, 5.0), 4.0)] {
        let tail = list.items()[99..].iter().map(|item| item.as_number().unwrap());
        assert!(tail.eq([99.0, 1.0, 2.0, own, 5.0]));
    }
}

#[test]
fn forgetting_a_player_looks_only_at_the_references_that_are_left() {
    let mut ids = slotmap::SlotMap::<PlayerId, ()>::with_key();
    let mut value = list(Vec::new());
    let players: Vec<_> = (0..500).map(|_| ids.insert(())).collect();
    for (index, &id) in players.iter().enumerate() {
        let Value::List(list) = &mut value else { panic!() };
        let added = Some(Value::Player(Some(id)));
        list.splice(Splice { path: &[], index, removes: false, added }, Period::fresh()).unwrap();
        value.forget(&|other| index > 0 && other == players[index - 1]);
        let list = value.as_list().unwrap();
        assert_eq!(list.0.totals.references, 1);
        assert!(index == 0 || list.0.referring == Some(vec![index as u32]));
    }
    assert!(value.as_list().unwrap().items()[..499].iter().all(|it| it.equals(&Value::NOBODY)));
}
