#pragma once

#include "app/document/Document.h"
#include "core/files/exporters/Exporters.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace railyard {

class ColumnChooser;
class PreviewPane;
class PropertyForm;

// Every format, with a filter, the format's settings and a preview. The settings are edits of the design.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    // `usual` gives the request that the window's own state stands for.
    ExportDialog(Document& document, std::function<ExportRequest(const Exporter&)> usual,
                 BackgroundJob& exporting, QWidget* parent);

    void refresh();
    void choose(const QString& format);
    void say(const QString& text);
    BackgroundJob& job() { return m_job; }

Q_SIGNALS:
    void requested(const railyard::Exporter& exporter, const railyard::ExportRequest& request);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listFormats();
    QLayout* makeFilter();
    void arrange();
    void takeSelection();
    void preview();
    [[nodiscard]] const Exporter& chosen() const;
    [[nodiscard]] Result<ExportRequest> request() const;

    Document& m_document;
    std::function<ExportRequest(const Exporter&)> m_usual;
    BackgroundJob& m_exporting;
    QListWidget* m_formats;
    QComboBox* m_network;
    QWidget* m_narrowing;
    QLineEdit* m_units;
    QLineEdit* m_racks;
    QLineEdit* m_phase;
    QLineEdit* m_cables;
    PropertyForm* m_settings;
    ColumnChooser* m_columns;
    PreviewPane* m_preview;
    QLabel* m_extent;
    QLabel* m_note;
    QPushButton* m_export;
    QTimer m_pause; // While the filter is typed.
    BackgroundJob m_job;
};

} // namespace railyard
