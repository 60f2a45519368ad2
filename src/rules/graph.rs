//! Questions about things that lead to other things, numbered from 0.

/// Which nodes can be reached from `starts`, given each node's successors.
pub(crate) fn reached(successors: &[Vec<usize>], starts: impl IntoIterator<Item = usize>) -> Vec<bool> {
    let mut reached = vec![false; successors.len()];
    let mut frontier = Vec::from_iter(starts);
    while let Some(node) = frontier.pop() {
        if !std::mem::replace(&mut reached[node], true) {
            frontier.extend(&successors[node]);
        }
    }
    reached
}

/// Loops that share no node, each as its nodes in order. If there is any loop, at least one is found.
pub(crate) fn loops(successors: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut loops = Vec::new();
    let mut unexplored: Vec<_> = successors.iter().map(|next| next.iter()).collect();
    let mut depth_on_path = vec![None; successors.len()];
    let mut is_done = vec![false; successors.len()];
    for start in 0..successors.len() {
        let mut path = vec![start];
        while let Some(&node) = path.last() {
            depth_on_path[node] = Some(path.len() - 1);
            let finished = match unexplored[node].find(|next| !is_done[**next]).filter(|_| !is_done[node]) {
                None => path.split_off(path.len() - 1),
                Some(&next) => match depth_on_path[next] {
                    Some(depth) => loops.push_mut(path.split_off(depth)).clone(),
                    None => {
                        path.push(next);
                        continue;
                    }
                },
            };
            finished.into_iter().for_each(|node| is_done[node] = true);
        }
    }
    loops
}

/// Such as "a -> b -> a".
pub(crate) fn describe_loop<'a>(ring: &[usize], name: impl Fn(usize) -> &'a str) -> String {
    ring.iter().chain(ring.first()).map(|&node| name(node)).collect::<Vec<_>>().join(" -> ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diamond_is_no_loop_but_a_ring_and_a_knot_are() {
        let successors = [vec![1, 2], vec![3], vec![3], vec![], vec![5], vec![6], vec![5], vec![7]];
        assert_eq!(loops(&successors), [vec![5, 6], vec![7]]);
        assert_eq!(reached(&successors, [1, 4]), [false, true, false, true, true, true, true, false]);
    }
}
