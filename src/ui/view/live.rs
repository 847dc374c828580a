//! Reactive pieces in forms that are compiled once. Leptos is generic over every closure and
//! view, and each copy would add to the visitor's download.

use leptos::{html, mount::mount_to, prelude::*};

/// A text or an attribute that follows the signals that it reads.
pub type Live<T> = Box<dyn Fn() -> T + Send + Sync>;

pub fn live<T>(value: impl Fn() -> T + Send + Sync + 'static) -> Live<T> {
    Box::new(value)
}

/// Runs in the browser alone: once the view is there, and again when a signal that it read changes.
pub fn effect(run: impl FnMut() + 'static) {
    let run: Box<dyn FnMut()> = Box::new(run);
    Effect::new(run);
}

/// Keeps a view for each item in the element that is given the returned reference. It is `For`
/// for lists that change at their end and that the server never renders.
pub fn each<Item: Clone + PartialEq + 'static, Shown: IntoView + 'static>(
    items: Live<Vec<Item>>,
    view: impl Fn(Item) -> Shown + Copy + 'static,
) -> NodeRef<html::Div> {
    let parent = NodeRef::<html::Div>::new();
    // The effect's own owner would dispose of the views at each run.
    let owner = Owner::new();
    let mut mounted: Vec<(Item, _)> = Vec::new();
    effect(move || {
        let Some(parent) = parent.get() else { return };
        let items = items();
        let pairs = mounted.iter().zip(&items);
        let kept = pairs.take_while(|((old, _), new)| old == *new).count();
        mounted.truncate(kept);
        for item in items.into_iter().skip(kept) {
            let (parent, shown) = (parent.clone().into(), item.clone());
            let mount = || mount_to(parent, move || view(shown));
            mounted.push((item, owner.with(|| untrack(mount))));
        }
    });
    parent
}
