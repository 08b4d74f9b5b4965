#include "core/backends/windows/trees/UiaPatterns.h"
#include "tests/support/Checks.h"
#include "tests/windows/backend/FakeCom.h"

// Wine has no control patterns and caches no subtree, so these objects answer as Microsoft's reference says.
namespace clawd::test {
namespace {

using UiaElement = IUIAutomationElement;
using Verb = Operate::Verb;

class FakeElement : public FakeCom<UiaElement> {
public:
    FakeElement(int type, const QString& name, const QHash<PROPERTYID, QVariant>& more = {})
        : properties(more) {
        properties.insert({{UIA_ControlTypePropertyId, type}, {UIA_NamePropertyId, name}});
        on<&UiaElement::GetCachedPropertyValueEx>(std::bind_front(&FakeElement::giveProperty, this));
        // A pattern that is missing is a success with no object.
        on<&UiaElement::GetCurrentPatternAs>([this](PATTERNID id, REFIID wanted, void** out) {
            *out = nullptr;
            return m_patterns.contains(id) ? m_patterns[id]->QueryInterface(wanted, out) : S_OK;
        });
        on<&UiaElement::GetCachedChildren>([this](IUIAutomationElementArray** out) {
            *out = nullptr;
            return children.isEmpty() ? S_OK : m_array.give(out);
        });
        m_array.on<&IUIAutomationElementArray::get_Length>(
            [this](int* out) { return giveValue(int(children.size()), out); });
        m_array.on<&IUIAutomationElementArray::GetElement>(
            [this](int index, UiaElement** out) { return children[index]->give(out); });
    }
    ~FakeElement() { EXPECT_EQ(references + m_array.references, 0U); }
    Q_DISABLE_COPY_MOVE(FakeElement)

    template <typename Pattern>
    FakeCom<Pattern>& add(PATTERNID id) {
        const std::shared_ptr<FakeCom<Pattern>> pattern(new FakeCom<Pattern>, [](FakeCom<Pattern>* ended) {
            EXPECT_EQ(ended->references, 0U);
            delete ended;
        });
        m_patterns[id] = {pattern, pattern->get()};
        return *pattern;
    }

    win::Element describe() {
        win::Walk walk;
        return win::describeUia(get(), win::cachedChildrenOf, walk);
    }
    Result<bool> operate(Verb verb, double number = 0) {
        return win::operateUia(*get(), {.verb = verb, .number = number});
    }

    QHash<PROPERTYID, QVariant> properties;
    QList<FakeElement*> children;

private:
    // A property that the element lacks is a reserved object, unless its default is asked for.
    HRESULT giveProperty(PROPERTYID id, BOOL ignoresDefault, VARIANT* out) {
        EXPECT_TRUE(ignoresDefault);
        const QVariant value = properties.value(id);
        switch (value.typeId()) {
        case QMetaType::Bool:
            out->vt = VT_BOOL;
            return giveValue(value.toBool() ? VARIANT_TRUE : VARIANT_FALSE, &out->boolVal);
        case QMetaType::Int:
            out->vt = VT_I4;
            return giveValue(LONG(value.toInt()), &out->lVal);
        case QMetaType::Double:
            out->vt = VT_R8;
            return giveValue(value.toDouble(), &out->dblVal);
        case QMetaType::QString:
            out->vt = VT_BSTR;
            return giveText(value.toString(), &out->bstrVal);
        case QMetaType::QRectF: {
            const QRectF place = value.toRectF();
            out->vt = VT_ARRAY | VT_R8;
            out->parray = SafeArrayCreateVector(VT_R8, 0, 4);
            std::ranges::copy(std::array{place.x(), place.y(), place.width(), place.height()},
                              static_cast<double*>(out->parray->pvData));
            return S_OK;
        }
        default:
            out->vt = VT_UNKNOWN;
            return m_notSupported.give(&out->punkVal);
        }
    }

    QHash<PATTERNID, std::shared_ptr<IUnknown>> m_patterns;
    FakeCom<IUIAutomationElementArray> m_array;
    FakeCom<IUnknown> m_notSupported;
};

// Notes its name when it is called.
auto noting(QStringList& calls, const QString& name, HRESULT result = S_OK) {
    return [&calls, name, result] {
        calls << name;
        return result;
    };
}

TEST(Uia, ACachedSubtreeBecomesOurTree) {
    FakeElement title(UIA_TitleBarControlTypeId, "Orders");
    FakeElement field(UIA_EditControlTypeId, "Notes",
                      {{UIA_ValueValuePropertyId, "a\r\nb"},
                       {UIA_ValueIsReadOnlyPropertyId, false},
                       {UIA_BoundingRectanglePropertyId, QRectF(-1900, 20, 300, 40)}});
    FakeElement password(UIA_EditControlTypeId, "PIN",
                         {{UIA_IsPasswordPropertyId, true}, {UIA_ValueValuePropertyId, "1234"}});
    FakeElement box(UIA_CheckBoxControlTypeId, "Express",
                    {{UIA_ToggleToggleStatePropertyId, int(ToggleState_On)}});
    FakeElement slider(UIA_SliderControlTypeId, "Volume", {{UIA_RangeValueValuePropertyId, 2.5}});
    FakeElement button(UIA_ButtonControlTypeId, "Delete",
                       {{UIA_IsEnabledPropertyId, false}, {UIA_AccessKeyPropertyId, "Alt+D"}});
    FakeElement pane(UIA_PaneControlTypeId, "");
    pane.children = {&field, &password, &box, &slider, &button};
    FakeElement window(UIA_WindowControlTypeId, "Orders");
    window.children = {&title, &pane};

    const win::Element tree = window.describe();
    ASSERT_EQ(tree.children.size(), 1U);
    const std::vector<win::Element>& read = tree.children[0].children;
    ASSERT_EQ(read.size(), 5U);
    EXPECT_EQ(read[0].node.value, "a\nb");
    EXPECT_EQ(read[0].node.states, State::Editable | State::Multiline);
    EXPECT_EQ(read[0].node.bounds, ScreenRect(-1900, 20, 300, 40));
    EXPECT_TRUE(read[1].node.is(State::Password) && !read[1].node.value);
    EXPECT_EQ(read[2].node.states, State::Checked);
    EXPECT_EQ(read[3].node.value, "2.5");
    EXPECT_EQ(read[4].node.states, State::Disabled);
    EXPECT_EQ(read[4].calls.keys().at(0).chord.text(), "alt+d");
}

TEST(Uia, AnElementWithoutPatternsOffersNothing) {
    FakeElement element(UIA_ButtonControlTypeId, "Save");
    for (const Verb verb : {Verb::Invoke, Verb::Expand, Verb::SetNumber, Verb::ScrollIntoView, Verb::Focus})
        EXPECT_FALSE(*element.operate(verb));
    EXPECT_FALSE(win::textOfUia(*element.get()));
    EXPECT_TRUE(win::actionsOfUia(*element.get()).isEmpty());
}

TEST(Uia, OnlyTheFirstPatternThatPressesIsUsed) {
    QStringList calls;
    FakeElement element(UIA_ButtonControlTypeId, "Save");
    element.add<IUIAutomationSelectionItemPattern>(UIA_SelectionItemPatternId)
        .on<&IUIAutomationSelectionItemPattern::Select>(noting(calls, "select"));
    EXPECT_TRUE(*element.operate(Verb::Invoke));
    element.add<IUIAutomationTogglePattern>(UIA_TogglePatternId)
        .on<&IUIAutomationTogglePattern::Toggle>(noting(calls, "toggle"));
    EXPECT_TRUE(*element.operate(Verb::Invoke));
    auto& invoke = element.add<IUIAutomationInvokePattern>(UIA_InvokePatternId);
    invoke.on<&IUIAutomationInvokePattern::Invoke>(noting(calls, "refused", E_FAIL));
    EXPECT_FALSE(*element.operate(Verb::Invoke));
    // The application has the call, so a click must not follow it.
    invoke.on<&IUIAutomationInvokePattern::Invoke>(noting(calls, "late", HRESULT(0x80131505)));
    EXPECT_TRUE(*element.operate(Verb::Invoke));
    EXPECT_EQ(calls.join(' '), "select toggle refused late");
    EXPECT_EQ(win::actionsOfUia(*element.get()).join(' '), "invoke toggle select");
}

TEST(Uia, ExpandingGoesByTheStateNow) {
    using Pattern = IUIAutomationExpandCollapsePattern;
    QStringList calls;
    FakeElement element(UIA_TreeItemControlTypeId, "Inbox");
    auto& pattern = element.add<Pattern>(UIA_ExpandCollapsePatternId);
    pattern.on<&Pattern::Expand>(noting(calls, "expand"));
    pattern.on<&Pattern::Collapse>(noting(calls, "collapse"));
    for (const auto state :
         {ExpandCollapseState_Collapsed, ExpandCollapseState_LeafNode, ExpandCollapseState_Expanded}) {
        pattern.on<&Pattern::get_CurrentExpandCollapseState>(
            std::bind_front(giveValue<ExpandCollapseState>, state));
        EXPECT_EQ(*element.operate(Verb::Expand), state != ExpandCollapseState_LeafNode);
    }
    EXPECT_EQ(calls.join(' '), "expand collapse");
}

TEST(Uia, ANumberIsSetOnlyWithinItsRange) {
    using Pattern = IUIAutomationRangeValuePattern;
    double value = 0;
    FakeElement element(UIA_SliderControlTypeId, "Volume");
    auto& pattern = element.add<Pattern>(UIA_RangeValuePatternId);
    pattern.on<&Pattern::get_CurrentMinimum>(std::bind_front(giveValue<double>, 1));
    pattern.on<&Pattern::get_CurrentMaximum>(std::bind_front(giveValue<double>, 11));
    pattern.on<&Pattern::SetValue>([&](double wanted) { return giveValue(wanted, &value); });
    EXPECT_TRUE(*element.operate(Verb::SetNumber, 7));
    EXPECT_EQ(element.operate(Verb::SetNumber, 12).error().message, "The value must be between 1 and 11.");
    EXPECT_EQ(value, 7);
}

TEST(Uia, AnEditorGivesItsTextAndSelectionByRanges) {
    using Range = IUIAutomationTextRange;
    const QString text = "one\r\n😀 two three";
    qsizetype end = 0;
    FakeCom<Range> selected;
    FakeCom<Range> whole;
    FakeCom<IUIAutomationTextRangeArray> selections;
    selected.on<&Range::GetText>([](int, BSTR* out) { return giveText("two", out); });
    whole.on<&Range::GetText>([&](int most, BSTR* out) { return giveText(text.left(end).left(most), out); });
    whole.on<&Range::MoveEndpointByRange>(
        [&](TextPatternRangeEndpoint moved, Range* to, TextPatternRangeEndpoint side) {
            if (moved == TextPatternRangeEndpoint_End && to == selected.get())
                end = text.indexOf(side == TextPatternRangeEndpoint_End ? " three" : "two");
            return S_OK;
        });
    selections.on<&IUIAutomationTextRangeArray::GetElement>(
        [&](int, Range** out) { return selected.give(out); });
    FakeElement editor(UIA_DocumentControlTypeId, "Text editor", {{UIA_HasKeyboardFocusPropertyId, true}});
    auto& pattern = editor.add<IUIAutomationTextPattern>(UIA_TextPatternId);
    pattern.on<&IUIAutomationTextPattern::GetSelection>([&](auto** out) { return selections.give(out); });
    pattern.on<&IUIAutomationTextPattern::get_DocumentRange>([&](Range** out) {
        end = text.size();
        return whole.give(out);
    });

    const Node node = editor.describe().node;
    EXPECT_EQ(node.role, Role::Edit);
    EXPECT_EQ(node.value, "one\n😀 two three");
    EXPECT_EQ(node.caret, 9);
    EXPECT_EQ(node.selectedLength, 3);
    EXPECT_EQ(selected.references + whole.references + selections.references, 0U);

    editor.add<IUIAutomationValuePattern>(UIA_ValuePatternId)
        .on<&IUIAutomationValuePattern::get_CurrentValue>(std::bind_front(giveText, "value"));
    EXPECT_EQ(win::textOfUia(*editor.get()), "value");
}

} // namespace
} // namespace clawd::test
