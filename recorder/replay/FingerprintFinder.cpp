#include "recorder/replay/FingerprintFinder.h"

#include "core/locate/FieldFinder.h"
#include "recorder/identity/ElementRecognition.h"
#include "recorder/identity/NameSimilarity.h"
#include "recorder/identity/SymbolMatching.h"

namespace clawd {
namespace {

// Themes change sizes a little, and scales by quarters or more.
double scaleBetween(int recorded, int now) {
    const double ratio = recorded > 0 && now > 0 ? double(now) / recorded : 1;
    return std::abs(ratio - 1) < 0.2 ? 1 : std::round(ratio * 4) / 4;
}

FingerprintMatch foundInPixels(const View& view, const Window& hitWindow, const ScreenRect& bounds,
                               const Fingerprint& print) {
    return {{view, -1, {print.name, bounds, bounds, true}, hitWindow.id}, bounds, hitWindow.id};
}

} // namespace

ScreenPoint FingerprintMatch::pointAt(QPoint recorded, const Fingerprint& print) const {
    // A bar stretches with its window; a canvas or a text only shows more.
    const bool stretches = print.role == Role::ScrollBar || print.role == Role::Slider;
    const double across = stretches ? double(bounds.width) / std::max(print.place.width(), 1) : scale;
    const double down = stretches ? double(bounds.height) / std::max(print.place.height(), 1) : scale;
    return {bounds.x + qRound(recorded.x() * across), bounds.y + qRound(recorded.y() * down)};
}

Result<FingerprintMatch> FingerprintFinder::look(const Fingerprint& print, const WindowList& windows,
                                                 const Window& window, bool thorough,
                                                 const Context& context) const {
    const TreeScope reach = m_isForInput && print.row.isEmpty() ? TreeScope::AsDrawn : TreeScope::Showing;
    TRY_SET(const View view, m_observer.view(windows, window, reach, context));
    if (!print.role)
        return inPixels(print, windows, view, context);
    auto found = inTree(print, view);
    if (!thorough || (found && found->healing.isEmpty()) ||
        (!found && found.error().code != ErrorCode::NotFound))
        return found;

    const bool isBlind = print.inMenu ? !view.blindParts().isEmpty() : view.noTree.has_value();
    if (isBlind && print.has(LocatorKind::Name) &&
        (isCommand(*print.role) || print.role == Role::Menu || print.role == Role::ListItem)) {
        auto read = inPixels({.name = print.name,
                              .locators = {LocatorKind::Text},
                              .inMenu = print.inMenu,
                              .lookalikes = print.lookalikes},
                             windows, view, context);
        if (read && read->healing.isEmpty()) {
            read->healing = "there is no tree now, so OCR found it";
            return read;
        }
    }
    if (view.noTree)
        return print.inMenu ? found : *view.noTree;
    TRY_SET(const View whole, m_observer.view(windows, window, TreeScope::Offscreen, context));
    // The element itself, out of view, beats anything in view that only resembles it.
    auto further = inTree(print, whole);
    return further || further.error().code == ErrorCode::Ambiguous ? further : found;
}

Result<FingerprintMatch> FingerprintFinder::inTree(const Fingerprint& print, const View& view) const {
    std::optional<Frame> frame;
    const auto screen = [&]() -> const Frame& {
        return frame ? *frame : frame.emplace(m_observer.capture(view.bounds()).valueOr({}));
    };
    const QImage symbol = m_recording.image(print.image);
    TRY_SET(const Recognition known, recognize(print, view, [&](const Node& node) {
                return isSameSymbol(symbol, symbolOf(screen(), node.visible));
            }));
    const Node& node = *known.node;
    FingerprintMatch found{
        {view, int(&node - view.tree.nodes.constData())},           node.bounds,   node.window,
        scaleBetween(print.unit, ElementSurroundings(view).unit()), known.healing, known.isGuess};
    if (!known.healing.isEmpty())
        found.repair = print.name.isEmpty() ? describeForReading(view, node, screen())
                                            : describeElement(view, node, screen());
    return found;
}

Result<FingerprintMatch> FingerprintFinder::inPixels(const Fingerprint& print, const WindowList& windows,
                                                     const View& view, const Context& context) const {
    // A menu that closed too soon for its tree to be read has one now.
    if (print.inMenu && print.locators == QList{LocatorKind::Text}) {
        const auto items = view.tree.all([&](const Node& node) {
            return node.window != view.window.id && isInteractive(node.role) && !node.visible.isEmpty() &&
                   isSameName(node.name, print.name);
        });
        if (items.size() == 1)
            return FingerprintMatch{{view, int(items.first() - view.tree.nodes.constData())},
                                    items.first()->bounds,
                                    items.first()->window};
    }
    Result<FingerprintMatch> found =
        Error{ErrorCode::NotFound, QString("No menu is open in %1.").arg(view.window.label()),
              "Check the step that should have opened it."};
    for (const Window& hitWindow : print.inMenu ? view.popups : QList{view.window}) {
        if (print.has(LocatorKind::Place))
            return foundInPixels(view, hitWindow, hitWindow.bounds, print);
        found = print.has(LocatorKind::Image) ? bySymbol(print, view, hitWindow)
                                              : byText(print, windows, view, hitWindow, context);
        if (found || found.error().code != ErrorCode::NotFound)
            break;
    }
    return found;
}

Result<FingerprintMatch> FingerprintFinder::byText(const Fingerprint& print, const WindowList& windows,
                                                   const View& view, const Window& hitWindow,
                                                   const Context& context) const {
    TRY_SET(const ScreenText read, m_observer.readText(windows, hitWindow, hitWindow.bounds, context));
    const View text = viewOfText(view.window, hitWindow, read);
    TRY_SET(const Recognition known, recognize(print, text));
    TRY_SET(const Frame frame, m_observer.capture(hitWindow.bounds));
    ScreenRect bounds = known.node->bounds;
    if (print.has(LocatorKind::Field)) {
        const auto box = findFieldByLabel(frame, bounds);
        if (!box)
            return Error{ErrorCode::NotFound,
                         QString("OCR reads the label, but %1 was not found.").arg(print.label()),
                         "If the application has changed, pick the step's target again."};
        bounds = *box;
    }
    FingerprintMatch found = foundInPixels(view, hitWindow, bounds, print);
    found.scale = scaleBetween(print.place.height(), bounds.height);
    found.healing = known.healing;
    found.isGuess = known.isGuess;
    if (!known.healing.isEmpty())
        found.repair = describePixels(m_observer, view.window, hitWindow, frame, bounds.centre(), context);
    return found;
}

Result<FingerprintMatch> FingerprintFinder::bySymbol(const Fingerprint& print, const View& view,
                                                     const Window& hitWindow) const {
    TRY_SET(const Frame frame, m_observer.capture(hitWindow.bounds));
    const QImage symbol = m_recording.image(print.image);
    auto places = symbolsIn(frame, hitWindow.bounds);
    places.removeIf([&](const ScreenRect& place) {
        return place.height * 3 < symbol.height() || place.height > symbol.height() * 3 ||
               !isSameSymbol(symbol, frame.cropped(place).image);
    });
    if (places.size() != 1)
        return Error{places.isEmpty() ? ErrorCode::NotFound : ErrorCode::Ambiguous,
                     QString(places.isEmpty() ? "Nothing in %1 looks like the recorded picture."
                                              : "More than one thing in %1 looks like the recorded picture.")
                         .arg(view.window.label()),
                     "If the application has changed, pick the step's target again."};
    FingerprintMatch found = foundInPixels(view, hitWindow, places.first(), print);
    found.scale = scaleBetween(symbol.height(), places.first().height);
    return found;
}

} // namespace clawd
