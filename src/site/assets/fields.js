// The fields of an answer: what they hold, and what the site reads in a typed pairing.

import { bodyOf, postBody } from "./common.js";

/** What is filled in, by name. */
export function valuesOf(fields) {
  const given = fields.filter((field) => (field.type === "radio" ? field.checked : field.value));
  return Object.fromEntries(given.map(({ name, value }) => [name, value]));
}

export function refill(fields, values) {
  for (const field of fields.filter(({ name }) => typeof values[name] === "string")) {
    if (field.type === "radio") field.checked = field.value === values[field.name];
    else field.value = values[field.name];
  }
}

/** Gives the entries of the text, or null. */
export async function readTyped(form, text) {
  const body = bodyOf(form, { name: "action", value: "read" });
  body.append("typed", text);
  const { ok, nodes } = await postBody(form, body);
  return ok ? nodes.map(({ value }) => value.split("-").map(Number)) : null;
}
