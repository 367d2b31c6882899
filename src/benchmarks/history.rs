//! What rewinding costs.

use super::Print;
use super::measuring::{SWARM, medians, open, resident_bytes, seconds};
use crate::engine::TraceLevel;
use crate::simulator::examples::EXAMPLES;
use crate::simulator::{Request, SeekTo, Session, Simulator};

const MEBIBYTE: f64 = (1 << 20) as f64;

fn ask(session: &mut Session, request: Request) {
    session.request(request).expect("it is not refused");
    while session.update(0.0, &mut || false).is_some() {}
}

fn run(session: &mut Session, ticks: u64) {
    for _ in 0..ticks {
        ask(session, Request::Step);
    }
}

/// With the timeline, but without the window's trace.
fn recorded(json: &str) -> Session {
    let mut session = Session::new(open(json));
    ask(&mut session, Request::SetTraceLevel(TraceLevel::Off));
    session
}

pub(super) fn recording(print: Print<'_>) {
    const TICKS: u64 = 3_000;
    let [without, with] = medians(|| {
        let (mut simulator, mut session) = (Simulator::new(open(SWARM)), recorded(SWARM));
        [
            seconds(|| (0..TICKS).map(|_| simulator.tick()).count()),
            seconds(|| run(&mut session, TICKS)),
        ]
    });
    print(&format!("recording adds {:.1}% to a tick of W1-1k", 100.0 * (with / without - 1.0)));
}

pub(super) fn seeking(print: Print<'_>) {
    const SEEKS: u64 = 53;
    print("after ten minutes of      players  slowest seek ms  history MiB");
    for (name, json) in
        EXAMPLES.iter().map(|example| (example.id, example.json)).chain([("W1-1k", SWARM)])
    {
        let mut session = recorded(json);
        let ticks = (600.0 * session.world().definitions().settings.ticks_per_second) as u64;
        run(&mut session, ticks);
        let players = session.world().all_players().len();
        let kept = session.timeline().bytes() as f64 / MEBIBYTE;
        let seeks = (0..SEEKS)
            .map(|n| seconds(|| ask(&mut session, Request::Seek(SeekTo::Tick(n * ticks / SEEKS)))));
        let slowest = 1000.0 * seeks.fold(0.0, f64::max);
        print(&format!("{name:24} {players:8} {slowest:16.1} {kept:12.1}"));
    }
}

/// Runs until the oldest ticks are dropped, and then as long again.
pub(super) fn memory(print: Print<'_>) {
    let mut session = recorded(SWARM);
    let reach = |session: &Session| session.timeline().reach();
    let (before, mut most) = (resident_bytes(), 0.0_f64);
    while 2 * reach(&session).start() <= *reach(&session).end() {
        run(&mut session, 1_000);
        most = most.max(resident_bytes() - before);
    }
    let (first, last) = reach(&session).into_inner();
    print(&format!(
        "W1-1k grew the process by at most {:.0} MiB, and keeps ticks 0 and {first} to {last}",
        most / MEBIBYTE
    ));
}
