//! How fast each workload is answered, beside other ways to go through it.

use std::fs;
use std::io;
use std::path::Path;

use crate::choice::Choice;
use crate::measure::{run_in_turn, Program, Trial};
use crate::workloads::{Workload, WORKLOADS};

const ROUNDS: usize = 15;

const HEADING: &str = "chessq on           ns/line   / itself   / wc -l   2 threads / 1   \
    portable / it   each peer / it (/ portable)";

pub struct Programs {
    pub floor: Program,
    pub one_thread: Program,
    pub two_threads: Program,
    pub portable: Program,
    pub peers: Vec<Program>,
}

pub fn report(programs: &Programs, choice: &Choice, folder: &Path) -> io::Result<()> {
    let is_chosen = |workload: &&Workload| choice.has_row("throughput", workload.name);
    for (index, workload) in WORKLOADS.iter().filter(is_chosen).enumerate() {
        if index == 0 {
            println!("Medians of {ROUNDS} rounds. CPU time, but wall time for two threads.\n");
            println!("{HEADING}");
        }
        print_row(workload, programs, folder)?;
    }
    Ok(())
}

fn print_row(workload: &Workload, programs: &Programs, folder: &Path) -> io::Result<()> {
    let Programs { floor, one_thread, two_threads, portable, peers } = programs;
    let input = workload.file(folder)?;
    let answers = one_thread.output(&input)?;
    assert!(two_threads.output(&input)? == answers, "threads change no answer");
    assert!(portable.output(&input)? == answers, "both paths agree");
    let agreeing = peers.iter().map(|peer| Ok((peer.output(&input)? == answers).then_some(peer)));
    let peers: Vec<Option<&Program>> = agreeing.collect::<io::Result<_>>()?;

    // One thread runs twice. Its ratio to itself shows how noisy the machine is.
    let own = [one_thread, floor, one_thread, portable, two_threads];
    let timed = own.into_iter().chain(peers.iter().flatten().copied());
    let mut trials: Vec<Trial> = timed.map(|program| Trial::new(program, &input)).collect();
    run_in_turn(&mut trials, ROUNDS)?;
    let [one_thread, floor, again, portable, two_threads, peer_trials @ ..] = &trials[..] else {
        unreachable!("there are five trials before the peers'")
    };

    let lines = fs::read_to_string(&input)?.lines().count();
    print!("{:<18}{:>9.1}", workload.name, one_thread.cpu() / lines as f64);
    print!("{:>11.2}{:>10.2}", one_thread.cpu_over(again), one_thread.cpu_over(floor));
    print!("{:>16.2}{:>16.1}", two_threads.wall_over(one_thread), portable.cpu_over(one_thread));
    let mut peer_trials = peer_trials.iter();
    for peer in peers {
        match peer.and_then(|_| peer_trials.next()) {
            Some(peer) => {
                print!("{:>9.2} ({:.1})", peer.cpu_over(one_thread), peer.cpu_over(portable))
            }
            None => print!("{:>15}", "differs"),
        }
    }
    println!();
    Ok(())
}
