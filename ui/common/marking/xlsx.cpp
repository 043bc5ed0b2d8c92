#include "ui/common/marking/xlsx.h"

#include "ui/common/files/saving.h"
#include "ui/common/marking/csv.h"
#include "ui/common/running/work_folder.h"

#include <QLibrary>

#include <xlsxwriter.h>

#include <clocale>

// Where it is a shared library it is loaded on first use: with its libcrypto, linking it would add a quarter
// to every start of triptych-cli.
#ifdef TRIPTYCH_XLSXWRITER_LIBRARY
#define XLSX(function)                                                                                       \
    reinterpret_cast<decltype(&::function)>(QLibrary::resolve(TRIPTYCH_XLSXWRITER_LIBRARY, #function))
#else
#define XLSX(function) (&::function)
#endif

namespace triptych::ui {
namespace {

class Workbook {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::Workbook)

public:
    static FileResult<QByteArray> bytesOf(const MarkSheet& sheet) {
#ifdef TRIPTYCH_XLSXWRITER_LIBRARY
        if (XLSX(workbook_new) == nullptr) {
            return tl::unexpected(tr(
                "Saving a workbook needs libxlsxwriter, which is not installed. Install it, or save a .csv file."));
        }
#endif
        // The library writes numbers with printf, and a decimal comma would spoil the file.
        std::setlocale(LC_NUMERIC, "C");
        const WorkFolder folder;
        const QString path = folder.filePath("scores.xlsx");
        Workbook book(path);
        book.addScores(sheet);
        book.addDetails(sheet);
        if (const lxw_error error = XLSX(workbook_close)(book.m_book); error != LXW_NO_ERROR) {
            return tl::unexpected(tr("The workbook could not be made (%1).").arg(XLSX(lxw_strerror)(error)));
        }
        return startOfFile(path, QFileInfo(path).size());
    }

private:
    explicit Workbook(const QString& path)
        : m_book(XLSX(workbook_new)(qUtf8Printable(path))),
          m_heading(XLSX(workbook_add_format)(m_book)),
          m_writeText(XLSX(worksheet_write_string)),
          m_writeNumber(XLSX(worksheet_write_number)) {
        XLSX(format_set_bold)(m_heading);
    }

    void addScores(const MarkSheet& sheet) {
        QStringList headings{tr("Student"), tr("Total")};
        for (const MarkSheet::Test& test : sheet.tests) {
            headings += test.name;
        }
        addPage(tr("Scores"), headings);
        for (const MarkSheet::Student& student : sheet.students) {
            startRow();
            addText(student.name);
            addNumber(student.total());
            for (const Mark& mark : student.marks) {
                addScore(mark);
            }
        }
    }

    void addDetails(const MarkSheet& sheet) {
        addPage(tr("Details"), {tr("Student"), tr("Test"), tr("Score"), tr("Verdict"), tr("Seconds"),
                                tr("Memory (MB)"), tr("Reason")});
        for (const MarkSheet::Student& student : sheet.students) {
            for (std::size_t test = 0; test < sheet.tests.size(); ++test) {
                const Mark& mark = student.marks[test];
                startRow();
                addText(student.name);
                addText(sheet.tests[test].name);
                addScore(mark);
                addText(nameOf(mark.verdict));
                if (mark.time) {
                    addNumber(std::chrono::duration<double>(*mark.time).count());
                    addNumber(static_cast<int>((mark.memoryBytes + megabyte - 1) / megabyte));
                } else {
                    m_column += 2;
                }
                addText(mark.reason);
            }
        }
    }

    /// The headings and the names stay in view as the page scrolls.
    void addPage(const QString& name, const QStringList& headings) {
        m_page = XLSX(workbook_add_worksheet)(m_book, qUtf8Printable(name));
        m_row = 0;
        m_column = 0;
        XLSX(worksheet_freeze_panes)(m_page, 1, 1);
        XLSX(worksheet_set_column)(m_page, 0, 0, 28, nullptr);
        XLSX(worksheet_set_column)(m_page, 1, static_cast<lxw_col_t>(headings.size() - 1), 15, nullptr);
        for (const QString& heading : headings) {
            addText(heading, m_heading);
        }
    }

    void startRow() {
        ++m_row;
        m_column = 0;
    }

    void addText(const QString& text, lxw_format* format = nullptr) {
        m_writeText(m_page, m_row, m_column++, qUtf8Printable(text), format);
    }
    void addNumber(double number) { m_writeNumber(m_page, m_row, m_column++, number, nullptr); }
    void addScore(const Mark& mark) {
        mark.verdict == TestVerdict::NotMarked ? addText({}) : addNumber(mark.score);
    }

    lxw_workbook* m_book;
    lxw_format* m_heading;
    decltype(&worksheet_write_string) m_writeText;
    decltype(&worksheet_write_number) m_writeNumber;
    lxw_worksheet* m_page = nullptr;
    lxw_row_t m_row = 0;
    lxw_col_t m_column = 0;
};

} // namespace

FileResult<void> saveMarkSheet(const MarkSheet& sheet, const QString& path) {
    if (!path.endsWith(".xlsx", Qt::CaseInsensitive)) {
        return saveFile(path, toCsv(sheet));
    }
    MarkSheet sorted = sheet;
    sorted.sortByGivenName();
    return Workbook::bytesOf(sorted).and_then(
        [&path](const QByteArray& bytes) { return saveFile(path, bytes); });
}

} // namespace triptych::ui
