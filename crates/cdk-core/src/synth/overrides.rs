//! Merges a resource's overrides into it.

use crate::Json;
use crate::json::{Value, array_index};

/// Objects are merged key by key, and anything else replaces what was there. An absent value
/// deletes, and takes with it each object that this leaves empty.
pub(crate) fn apply_override(target: &mut Json, change: Json) -> Result<(), String> {
    if change.as_map().is_none_or(|map| map.is_empty()) || change.is_intrinsic() {
        if change.as_map().is_none() || change.is_intrinsic() || target.as_map().is_none() {
            *target = change;
        }
        return Ok(());
    }
    if let Value::List(items) = &mut target.0 {
        for (key, change) in change.into_map() {
            let length = items.len();
            let index = array_index(&key).map(|index| index as usize).filter(|at| *at <= length);
            let index =
                index.ok_or_else(|| format!("`{key}` is no place in a list of {length}"))?;
            if index == length {
                items.push(Json::ABSENT);
            }
            apply_override(&mut items[index], change)?;
        }
        items.retain(|item| !item.is_absent());
        return Ok(());
    }
    if target.is_intrinsic() {
        *target = Json::ABSENT;
    }
    let map = target.make_map();
    for (key, change) in change.into_map() {
        apply_override(map.slot(&key), change)?;
    }
    map.drop_absent();
    if map.is_empty() {
        *target = Json::ABSENT;
    }
    Ok(())
}
