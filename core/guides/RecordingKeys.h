#pragma once

#include "core/guides/Recording.h"

// How a recording is spelt in JSON. Each type lists its keys once, for reading and for writing.
namespace clawd::keys {

// Marks a key that format 1 does not have.
constexpr int since2 = 2;

inline QStringList spellings(LocatorKind) {
    return {"id",    "name", "role",  "within", "row",   "heading",
            "order", "text", "field", "image",  "place", "column"};
}

inline QStringList spellings(Consequence::Kind) {
    return {"none", "opens", "closes", "menu", "shows", "title", "value", "clipboard", "still"};
}

inline QStringList spellings(MouseButton) {
    return {"left", "right"};
}

inline QStringList spellings(Direction) {
    return {"up", "down", "left", "right"};
}

inline QStringList spellings(Role) {
    return allRoleNames();
}

inline QStringList spellings(action::Read::What) {
    return {"text", "value", "state", "list", "table", "clipboard"};
}

inline QStringList spellings(action::Stop::Ending) {
    return {"done", "skipped", "rejected"};
}

inline QStringList spellings(ValueType) {
    return {"text", "integer", "number", "boolean", "date", "choice", "file"};
}

inline QStringList spellings(Condition::Kind) {
    return {"",      "visible",  "absent", "checked", "enabled", "selected", "focused",
            "shows", "snapshot", "window", "running", "equals",  "contains", "matches",
            "less",  "greater",  "all",    "any",     "not"};
}

void listKeys(RecordedWindow& window, auto&& key) {
    key("process", window.process);
    key("class", window.appClass);
    key("title", window.title);
    key("dialog", window.dialog);
    key("site", window.site);
    key("pinned", window.pinned);
}

void listKeys(Fingerprint& target, auto&& key) {
    key("role", target.role);
    key("name", target.name);
    key("id", target.id);
    key("locators", target.locators);
    key("inMenu", target.inMenu);
    key("ancestors", target.ancestors);
    key("row", target.row);
    key("column", target.column);
    key("above", target.above);
    key("neighbours", target.neighbours);
    key("lookalikes", target.lookalikes);
    key("order", target.order);
    key("twins", target.twins);
    key("place", target.place);
    key("unit", target.unit);
    key("image", target.image);
    key("host", target.host);
    key("site", target.site);
    key("selector", target.selector);
    key("frame", target.frame);
}

void listKeys(SideEffects& effects, auto&& key) {
    key("appeared", effects.appeared);
    key("gone", effects.gone);
    key("listed", effects.listed);
    key("kept", effects.kept);
    key("disabled", effects.disabled);
    key("changesList", effects.changesList);
    key("changesField", effects.changesField);
    key("quiet", effects.isQuiet);
    key("keepsStatus", effects.keepsStatus);
    key("endsApplication", effects.endsApplication);
}

void listKeys(Consequence& consequence, auto&& key) {
    key("kind", consequence.kind);
    key("texts", consequence.texts);
    key("errors", consequence.errors);
    key("also", consequence.also);
    key("condition", consequence.condition, since2);
}

void listKeys(TargetQuery& query, auto&& key) {
    key("name", query.name);
    key("role", query.role);
    key("row", query.row);
    key("column", query.column);
    key("in", query.within);
    key("matching", query.matching);
    key("selector", query.selector);
}

// Besides those of its action.
void listKeys(Step& step, auto&& key) {
    key("window", step.window);
    key("target", step.target);
    key("find", step.query, since2);
    key("points", step.points);
    key("hoverTarget", step.hoverTarget);
    key("expect", step.expect);
    key("selects", step.selects);
    key("mayDiffer", step.mayDiffer);
    key("commit", step.isCommit, since2);
    key("risky", step.isRisky, since2);
    key("optional", step.isOptional, since2);
    key("timeout", step.timeout, since2);
    key("app", step.app, since2);
    key("site", step.site, since2);
    key("thumbnail", step.thumbnail);
    key("id", step.id, since2);
}

void listKeys(Parameter& parameter, auto&& key) {
    key("name", parameter.name);
    key("default", parameter.fallback);
    key("secret", parameter.secret);
    key("type", parameter.type, since2);
    key("choices", parameter.choices, since2);
}

void listKeys(Handler& handler, auto&& key) {
    key("when", handler.when);
    key("steps", handler.steps);
    key("times", handler.times);
}

void listKeys(Recording& recording, auto&& key) {
    key("description", recording.description);
    key("task", recording.task);
    key("wordings", recording.wordings);
    key("app", recording.app, since2);
    key("site", recording.site, since2);
    key("windows", recording.windows);
    key("parameters", recording.parameters);
    key("outputs", recording.outputs, since2);
    key("steps", recording.steps);
    key("setup", recording.setup, since2);
    key("cleanup", recording.cleanup, since2);
    key("handlers", recording.handlers, since2);
    key("look_up", recording.lookUp, since2);
    key("already_done", recording.alreadyDone, since2);
}

} // namespace clawd::keys
