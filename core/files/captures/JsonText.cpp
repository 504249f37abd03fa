#include "core/files/captures/JsonText.h"

#include "core/base/Text.h"

#include <algorithm>
#include <string>

namespace railyard::captures {
namespace {

constexpr std::size_t maxJsonDepth = 64;

// Gathers one document, following its brackets.
class JsonGatherer {
public:
    [[nodiscard]] bool isOpen() const { return !m_closers.empty(); }

    [[nodiscard]] bool isPastLimit() const {
        return m_closers.size() > maxJsonDepth || m_bytes.size() > maxLineBytes;
    }

    // Takes text up to the end of the document, and gives back the rest.
    Chars add(Chars text) {
        std::size_t i = 0;
        for (; i < text.size() && (i == 0 || isOpen()) && !isPastLimit(); ++i) {
            const char letter = text[i];
            m_bytes += letter == '\t' ? ' ' : letter;
            if (m_isInString) {
                m_isInString = letter != '"' || m_isEscaped;
                m_isEscaped = letter == '\\' && !m_isEscaped;
            } else if (letter == '"') {
                m_isInString = true;
            } else if (letter == '{' || letter == '[') {
                m_closers += letter == '{' ? '}' : ']';
                ++m_openedSince;
            } else if (letter == '}' || letter == ']') {
                m_closers.pop_back();
                m_wholeSize = m_bytes.size();
                m_openedSince = 0;
            }
        }
        return trimmed(text.substr(i));
    }

    [[nodiscard]] QJsonDocument document() const {
        const std::string closers(m_closers.rbegin() + static_cast<std::ptrdiff_t>(m_openedSince),
                                  m_closers.rend());
        return QJsonDocument::fromJson(m_bytes.left(m_wholeSize) + QByteArray::fromStdString(closers));
    }

private:
    QByteArray m_bytes;
    std::string m_closers;
    qsizetype m_wholeSize = 0; // Up to the last closing bracket.
    std::size_t m_openedSince = 0;
    bool m_isInString = false;
    bool m_isEscaped = false;
};

} // namespace

std::vector<QJsonDocument> jsonIn(const Passage& passage, Survey& survey) {
    std::vector<QJsonDocument> documents;
    JsonGatherer gatherer;
    Line first;
    for (const Line& line : passage) {
        Chars rest = line.text;
        while (!rest.empty() && (gatherer.isOpen() || rest.starts_with('{') || rest.starts_with('['))) {
            first = gatherer.isOpen() ? first : line;
            rest = gatherer.add(rest);
            if (gatherer.isPastLimit()) {
                survey.refusal = {
                    {{}, first.number, 1},
                    Text::tr("The JSON that starts here is nested more than %1 deep, or is larger than %2 "
                             "MiB. Give the neighbour list of one device, as its tool printed it.")
                        .arg(maxJsonDepth)
                        .arg(maxLineBytes >> 20)};
                return {};
            }
            if (gatherer.isOpen())
                continue;
            if (const QJsonDocument document = gatherer.document(); !document.isNull()) {
                documents.push_back(document);
            } else {
                survey.skip(first);
                survey.cutShort(Text::tr("the JSON that starts on line %1 is damaged").arg(first.number));
            }
            gatherer = {};
        }
        if (!rest.empty())
            survey.skip(line);
    }
    if (gatherer.isOpen()) {
        survey.cutShort(Text::tr("its JSON does not close"));
        documents.push_back(gatherer.document());
    }
    return documents;
}

} // namespace railyard::captures
