#pragma once

#include "core/base/Native.h"
#include "core/base/Result.h"

#include <QFile>

namespace clawd {

// The program that speaks and listens for us.
inline Result<QString> voiceProgram() {
    QString path = native::programBesideUs("clawdcursor-voice");
    if (!QFile::exists(path))
        return Error{ErrorCode::Unsupported,
                     "This installation can neither speak nor listen: clawdcursor-voice is not beside it.",
                     "That program is built where Qt has its Multimedia and TextToSpeech modules."};
    return path;
}

} // namespace clawd
