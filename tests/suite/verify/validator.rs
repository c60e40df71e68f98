//! As much of JSON Schema as our schemas use. Any other keyword fails the test.

use serde_json::Value;

/// The first place at which `value` does not fit `schema`, a part of `root`.
pub fn validate(root: &Value, schema: &Value, value: &Value) -> Result<(), String> {
    let Some(keywords) = schema.as_object() else {
        return holds(*schema == true, "is not allowed", value);
    };
    for (keyword, rule) in keywords {
        let options = || {
            rule.as_array()
                .map_or(std::slice::from_ref(rule), |all| &all[..])
        };
        let tries = || options().iter().map(|option| validate(root, option, value));
        let (number, length) = (value.as_f64(), value.as_array().map(|all| all.len() as u64));
        let is_met = match keyword.as_str() {
            "$schema" | "$defs" | "title" | "description" | "default" | "format" => true,
            "properties" | "patternProperties" | "additionalProperties" => true,
            "$ref" => {
                let meant = root.pointer(&rule.as_str().unwrap()[1..]).unwrap();
                validate(root, meant, value).map(|()| true)?
            }
            "type" => options().iter().any(|kind| has_type(value, kind)),
            "const" => rule == value,
            "enum" => options().contains(value),
            "minimum" => number.is_none() || number >= rule.as_f64(),
            "maximum" => number.is_none() || number <= rule.as_f64(),
            "minItems" => length.is_none() || length >= rule.as_u64(),
            "maxItems" => length.is_none() || length <= rule.as_u64(),
            "anyOf" => tries().any(|tried| tried.is_ok()),
            "oneOf" => tries().flatten().count() == 1,
            "required" => value.as_object().is_none_or(|fields| {
                (options().iter()).all(|key| fields.contains_key(key.as_str().unwrap()))
            }),
            "items" => {
                let mut items = value.as_array().into_iter().flatten();
                (items.try_for_each(|item| validate(root, rule, item))).map(|()| true)?
            }
            unknown => panic!("the keyword {unknown} is not checked"),
        };
        holds(is_met, &format!("fails {keyword}: {rule}"), value)?;
    }
    for (key, field) in value.as_object().into_iter().flatten() {
        if let Some(rule) = rule_for(schema, key) {
            validate(root, rule, field).map_err(|fault| format!("{key}: {fault}"))?;
        }
    }
    Ok(())
}

fn rule_for<'a>(schema: &'a Value, key: &str) -> Option<&'a Value> {
    let patterns = schema["patternProperties"]
        .as_object()
        .into_iter()
        .flatten();
    let mut by_pattern = patterns.filter(|(pattern, _)| {
        assert_eq!(*pattern, r"^\d+$");
        key.parse::<u64>().is_ok()
    });
    (schema["properties"].get(key))
        .or_else(|| Some(by_pattern.next()?.1))
        .or(schema.get("additionalProperties"))
}

fn has_type(value: &Value, kind: &Value) -> bool {
    match kind.as_str().unwrap() {
        "null" => value.is_null(),
        "boolean" => value.is_boolean(),
        "integer" => value.is_i64() || value.is_u64(),
        "number" => value.is_number(),
        "string" => value.is_string(),
        "array" => value.is_array(),
        "object" => value.is_object(),
        unknown => panic!("there is no type {unknown}"),
    }
}

fn holds(is_met: bool, fault: &str, value: &Value) -> Result<(), String> {
    is_met
        .then_some(())
        .ok_or_else(|| format!("{value} {fault}"))
}
