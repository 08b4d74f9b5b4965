#pragma once

#include "core/backends/windows/native/Com.h"

#include <any>
#include <array>
#include <bit>

namespace clawd::test {

// A COM object whose methods answer E_NOTIMPL until a test gives them a body. It must outlive its users.
template <typename Interface>
class FakeCom {
public:
    FakeCom() {
        m_slots.fill(reinterpret_cast<void*>(+[] { return E_NOTIMPL; }));
        m_slots[1] = reinterpret_cast<void*>(+[](FakeCom* self) { return ++self->references; });
        m_slots[2] = reinterpret_cast<void*>(+[](FakeCom* self) { return --self->references; });
        m_slots[0] = reinterpret_cast<void*>(+[](FakeCom* self, REFIID id, Interface** out) {
            *out = nullptr;
            return id == __uuidof(Interface) || id == __uuidof(IUnknown) ? self->give(out) : E_NOINTERFACE;
        });
    }
    Q_DISABLE_COPY_MOVE(FakeCom)

    template <auto method, typename Body>
    void on(Body body) {
        bind<method>(method, std::move(body));
    }

    Interface* get() { return reinterpret_cast<Interface*>(this); }
    // As a method returns an object.
    template <typename Pointer>
    HRESULT give(Pointer* out) {
        *out = get();
        ++references;
        return S_OK;
    }

    // A COM object begins with its table of methods.
    void** const table = m_slots.data();
    ULONG references = 0;

private:
    // GCC stores a virtual method as its offset in the table, plus one.
    template <auto method>
    static size_t slotOf() {
        return std::bit_cast<std::array<size_t, 2>>(method)[0] / sizeof(void*);
    }

    template <auto method, typename Base, typename... Arguments, typename Body>
    void bind(HRESULT (Base::* /*signature*/)(Arguments...), Body body) {
        using Function = std::function<HRESULT(Arguments...)>;
        m_bodies.at(slotOf<method>()) = Function(std::move(body));
        m_slots.at(slotOf<method>()) = reinterpret_cast<void*>(+[](FakeCom* self, Arguments... arguments) {
            return std::any_cast<Function&>(self->m_bodies[slotOf<method>()])(arguments...);
        });
    }

    std::array<void*, 100> m_slots{};
    std::array<std::any, 100> m_bodies;
};

inline HRESULT giveText(const QString& text, BSTR* out) {
    *out = SysAllocStringLen(win::wide(text), UINT(text.size()));
    return S_OK;
}

template <typename Value>
HRESULT giveValue(Value value, Value* out) {
    *out = value;
    return S_OK;
}

} // namespace clawd::test
