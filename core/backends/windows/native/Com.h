#pragma once

#include "core/backends/windows/native/Win32.h"

#include <objbase.h>
#include <oleauto.h>
#include <wrl/client.h>

namespace clawd::win {

using Microsoft::WRL::ComPtr;

// Lets every worker thread use COM, and each other's objects, for the rest of the process.
inline void joinComApartment() {
    static CO_MTA_USAGE_COOKIE cookie{};
    [[maybe_unused]] static const HRESULT joined = CoIncrementMTAUsage(&cookie);
}

// A string that a call returns.
class ComString {
public:
    ComString() = default;
    ~ComString() { SysFreeString(m_text); }
    Q_DISABLE_COPY_MOVE(ComString)

    BSTR* out() { return &m_text; }
    QString text() const { return QString::fromWCharArray(m_text, SysStringLen(m_text)); }

private:
    BSTR m_text = nullptr;
};

// A value that a call returns.
struct ComValue : VARIANT {
    ComValue() : VARIANT{} {}
    ~ComValue() { VariantClear(this); }
    Q_DISABLE_COPY_MOVE(ComValue)
};

} // namespace clawd::win
