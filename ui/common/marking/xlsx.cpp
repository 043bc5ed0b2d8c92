#include "ui/common/marking/xlsx.h"

#include "ui/common/files/reading.h"
#include "ui/common/files/saving.h"
#include "ui/common/marking/csv.h"
#include "ui/common/running/work_folder.h"

#include <QCoreApplication>
#include <QLibrary>
#include <QVariant>

#include <xlsxwriter.h>

#include <algorithm>
#include <clocale>
#include <cmath>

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
        lxw_workbook* book = XLSX(workbook_new)(qUtf8Printable(path));
        addPage(book, tr("Scores"), scoresOf(sheet));
        addPage(book, tr("Details"), detailsOf(sheet));
        if (const lxw_error error = XLSX(workbook_close)(book); error != LXW_NO_ERROR) {
            return tl::unexpected(tr("The workbook could not be made (%1).").arg(XLSX(lxw_strerror)(error)));
        }
        return startOfFile(path, QFileInfo(path).size());
    }

private:
    /// The first row is the headings. A cell is a `double`, a text, or empty.
    using Table = QList<QVariantList>;

    static QVariant scoreOf(const Mark& mark) {
        return mark.verdict == TestVerdict::NotMarked ? QVariant() : mark.score;
    }

    static Table scoresOf(const MarkSheet& sheet) {
        Table table{{tr("Student"), tr("Total")}};
        for (const MarkSheet::Test& test : sheet.tests) {
            table.first() += test.name;
        }
        for (const MarkSheet::Student& student : sheet.students) {
            table += QVariantList{student.name, student.total()};
            std::ranges::transform(student.marks, std::back_inserter(table.last()), scoreOf);
        }
        return table;
    }

    static Table detailsOf(const MarkSheet& sheet) {
        Table table{{tr("Student"), tr("Test"), tr("Score"), tr("Verdict"), tr("Seconds"), tr("Memory (MB)"),
                     tr("Reason")}};
        for (const MarkSheet::Student& student : sheet.students) {
            for (std::size_t test = 0; test < sheet.tests.size(); ++test) {
                const Mark& mark = student.marks[test];
                const QVariant seconds =
                    mark.time ? std::chrono::duration<double>(*mark.time).count() : QVariant();
                const QVariant megabytes =
                    mark.time ? std::ceil(static_cast<double>(mark.memoryBytes) / megabyte) : QVariant();
                table += QVariantList{student.name,  sheet.tests[test].name,
                                      scoreOf(mark), nameOf(mark.verdict),
                                      seconds,       megabytes,
                                      mark.reason};
            }
        }
        return table;
    }

    /// The headings and the names stay in view as the page scrolls.
    static void addPage(lxw_workbook* book, const QString& name, const Table& table) {
        const auto writeNumber = XLSX(worksheet_write_number);
        const auto writeText = XLSX(worksheet_write_string);
        lxw_format* bold = XLSX(workbook_add_format)(book);
        XLSX(format_set_bold)(bold);
        lxw_worksheet* page = XLSX(workbook_add_worksheet)(book, qUtf8Printable(name));
        XLSX(worksheet_freeze_panes)(page, 1, 1);
        XLSX(worksheet_set_column)(page, 0, 0, 28, nullptr);
        XLSX(worksheet_set_column)(page, 1, static_cast<lxw_col_t>(table.first().size() - 1), 15, nullptr);
        for (lxw_row_t row = 0; row < table.size(); ++row) {
            lxw_col_t column = 0;
            for (const QVariant& cell : table[row]) {
                cell.typeId() == QMetaType::Double
                    ? writeNumber(page, row, column++, cell.toDouble(), nullptr)
                    : writeText(page, row, column++, qUtf8Printable(cell.toString()),
                                row == 0 ? bold : nullptr);
            }
        }
    }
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
