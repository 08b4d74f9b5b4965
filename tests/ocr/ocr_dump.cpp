// Prints what the recognizer reads in each picture, and how long it takes, as one JSON object a line.
#include "core/backends/tesseract/TesseractRecognizer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

using namespace clawd;

namespace {

QJsonArray toJson(const ScreenText& text) {
    QJsonArray lines;
    for (const TextLine& line : text) {
        QJsonArray words;
        for (const auto& [word, box, confidence] : line.words)
            words << QJsonObject{{"text", word},
                                 {"box", QJsonArray{box.x, box.y, box.width, box.height}},
                                 {"confidence", confidence}};
        lines.append(words);
    }
    return lines;
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 3) {
        std::cerr << "usage: ocr_dump LANGUAGE[+LANGUAGE] PICTURE...\n";
        return 2;
    }
    for (int i = 2; i < argc; ++i) {
        Frame frame{QImage(argv[i]).convertToFormat(QImage::Format_RGB32), {}};
        TesseractRecognizer recognizer;
        QJsonObject report;
        for (const char* pass : {"coldMs", "unchangedMs"}) {
            const auto start = Clock::now();
            const auto text = recognizer.recognize(frame, QString(argv[1]).split('+'), {});
            report[pass] = millisSince(start);
            if (!text || frame.image.isNull()) {
                std::cerr << (text ? "Not a picture." : text.error().sentence().toStdString()) << '\n';
                return 1;
            }
            report["lines"] = toJson(*text);
        }
        // The negative is as much work, and none of it is in the cache.
        frame.image.invertPixels();
        const auto start = Clock::now();
        if (recognizer.recognize(frame, QString(argv[1]).split('+'), {}))
            report["warmMs"] = millisSince(start);
        std::cout << QJsonDocument(report).toJson(QJsonDocument::Compact).toStdString() << '\n';
    }
}
