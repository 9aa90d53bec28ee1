#include "tests/support/host.h"

#include "platform/process.h"
#include "platform/windows/win32.h"

#include <QTemporaryDir>

namespace hoophole::test {
namespace {

template <class Function>
Function* wineFunction(const wchar_t* library, const char* name) {
    const auto found = reinterpret_cast<void (*)()>(GetProcAddress(GetModuleHandleW(library), name));
    if (found == nullptr) {
        throw std::runtime_error("this test needs Wine");
    }
    return reinterpret_cast<Function*>(found);
}

} // namespace

/// Wine gives a Linux program no pipes, so a shell puts its output in files. They are written by `cat`, since the
/// program may be under a limit on file size.
Finished runOnLinux(const QString& program, const QStringList& arguments) {
    const QTemporaryDir folder;
    const QString script =
        R"({ { "$@" </dev/null; echo $? >"$0/status"; } 2>&1 >&3 | cat >"$0/err"; } 3>&1 | cat >"$0/out")";
    std::vector<std::string> words;
    for (const QString& word : QStringList{"/bin/sh", "-c", script, linuxPathOf(folder.path()), program} + arguments) {
        words.push_back(word.toStdString());
    }
    std::vector<const char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), &std::string::c_str);
    wineFunction<LONG WINAPI(const char* const*, int)>(L"ntdll", "__wine_unix_spawnvp")(pointers.data(), TRUE);
    const int status = std::stoi(bytesOf(folder.filePath("status")));
    return {status > 128 ? -1 : status, bytesOf(folder.filePath("out")), bytesOf(folder.filePath("err"))};
}

QString linuxPathOf(const QString& path) {
    char* name = wineFunction<char*(const wchar_t*)>(L"kernel32", "wine_get_unix_file_name")(
        extendedPath(path.toStdString()).c_str());
    const QString converted = QString::fromUtf8(name);
    HeapFree(GetProcessHeap(), 0, name);
    return converted;
}

QStringList linuxCommandFor(const QString& program) {
    return {"wine", programFolder() + '/' + program + ".exe"};
}

} // namespace hoophole::test
