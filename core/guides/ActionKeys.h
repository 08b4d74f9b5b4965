#pragma once

#include "core/guides/RecordingKeys.h"

// The name and the keys of each action. A flow file gives the name as a key, whose value is that of the main
// key.
namespace clawd::keys {

struct ActionName {
    const char* name;
    const char* mainKey;
};

ActionName listKeys(action::Unknown& own, auto&& key) {
    key("text", own.cause);
    return {"unknown", "text"};
}

ActionName listKeys(action::Launch& own, auto&& key) {
    key("text", own.application);
    key("arguments", own.arguments);
    return {"launch", "text"};
}

ActionName listKeys(action::Focus& own, auto&& key) {
    key("text", own.window, since2);
    return {"focus", "text"};
}

ActionName listKeys(action::Click& own, auto&& key) {
    key("button", own.button);
    key("count", own.count);
    key("key", own.held);
    key("hold", own.hold, since2);
    return {"click", "target"};
}

ActionName listKeys(action::Fill& own, auto&& key) {
    key("text", own.text);
    key("becomes", own.becomes);
    return {"fill", "target"};
}

ActionName listKeys(action::Type& own, auto&& key) {
    key("text", own.text);
    key("delay", own.delay, since2);
    key("overSelection", own.overSelection, since2);
    return {"type", "text"};
}

ActionName listKeys(action::Press& own, auto&& key) {
    key("key", own.key);
    key("count", own.count);
    return {"press", "key"};
}

ActionName listKeys(action::Select& own, auto&& key) {
    key("text", own.choice);
    return {"select", "target"};
}

ActionName listKeys(action::Check& own, auto&& key) {
    key("checked", own.state);
    return {"check", "target"};
}

ActionName listKeys(action::Scroll& own, auto&& key) {
    key("direction", own.direction);
    key("count", own.notches);
    key("pixels", own.pixels);
    return {"scroll", "target"};
}

ActionName listKeys(action::Drag& own, auto&& key) {
    key("dropTarget", own.dropTarget);
    key("dropWindow", own.dropWindow);
    key("to", own.to, since2);
    return {"drag", "target"};
}

ActionName listKeys(action::Assert& own, auto&& key) {
    key("condition", own.condition, since2);
    return {"assert", "condition"};
}

ActionName listKeys(action::Read& own, auto&& key) {
    key("parameter", own.into);
    key("as", own.what, since2);
    key("mayRepeat", own.mayRepeat);
    return {"read", "target"};
}

ActionName listKeys(action::Copy& own, auto&& key) {
    key("text", own.text);
    return {"copy", "text"};
}

ActionName listKeys(action::Minimize&, auto&&) {
    return {"minimize", "text"};
}

ActionName listKeys(action::Navigate& own, auto&& key) {
    key("text", own.address);
    return {"navigate", "text"};
}

ActionName listKeys(action::Tab& own, auto&& key) {
    key("text", own.address);
    return {"tab", "text"};
}

ActionName listKeys(action::Script& own, auto&& key) {
    key("text", own.source);
    return {"script", "text"};
}

ActionName listKeys(action::Hover&, auto&&) {
    return {"hover", "target"};
}

ActionName listKeys(action::Set& own, auto&& key) {
    key("name", own.name);
    key("value", own.value);
    key("matching", own.matching);
    return {"set", "name"};
}

ActionName listKeys(action::If& own, auto&& key) {
    key("condition", own.condition);
    key("then", own.then);
    key("else", own.otherwise);
    return {"if", "condition"};
}

ActionName listKeys(action::Repeat& own, auto&& key) {
    key("times", own.times);
    key("until", own.until);
    key("max", own.most);
    key("as", own.counter);
    key("steps", own.steps);
    return {"repeat", "times"};
}

ActionName listKeys(action::ForEach& own, auto&& key) {
    key("over", own.over);
    key("items", own.items);
    key("as", own.item);
    key("steps", own.steps);
    return {"for_each", "over"};
}

ActionName listKeys(action::Call& own, auto&& key) {
    key("flow", own.flow);
    key("with", own.inputs);
    return {"call", "flow"};
}

ActionName listKeys(action::Ask& own, auto&& key) {
    key("text", own.question);
    key("into", own.into);
    key("secret", own.isSecret);
    key("until", own.until);
    return {"ask", "text"};
}

ActionName listKeys(action::Stop& own, auto&& key) {
    key("status", own.ending);
    key("reason", own.reason);
    return {"stop", "status"};
}

// One of each kind.
inline QList<Action> blankActions() {
    return []<size_t... Index>(std::index_sequence<Index...>) {
        return QList<Action>{Action(std::in_place_index<Index>)...};
    }
    (std::make_index_sequence<std::variant_size_v<Action>>());
}

inline ActionName namesOf(Action action) {
    return std::visit([](auto& one) { return listKeys(one, [](auto&&...) {}); }, action);
}

inline bool isInFormat1(const Action& action) {
    return action.index() <= Action(action::Script()).index();
}

} // namespace clawd::keys
