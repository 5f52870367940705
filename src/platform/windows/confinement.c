// This file is linked into each edited copy of a user's program, by the user's own compiler.
//
// Every library changes files, and starts programs, through a few functions of ntdll. This file
// replaces them in the import table of each module. The copy may then write plain names in its own
// folder. What it writes to any other path is discarded, so that a debug log does not make it
// behave otherwise than her program, and all other changes are refused.
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#include <winternl.h>

typedef NTSTATUS(NTAPI* CreateCall)(HANDLE*, ACCESS_MASK, OBJECT_ATTRIBUTES*, void*, void*, ULONG,
                                    ULONG, ULONG, ULONG, void*, ULONG);
typedef NTSTATUS(NTAPI* SetCall)(HANDLE, void*, void*, ULONG, ULONG);

static const NTSTATUS kAccessDenied = (NTSTATUS)0xC0000022;
enum { kOpenExisting = 1, kDirectory = 1, kDeleteOnClose = 0x1000, kById = 0x2000 };
enum { kPosition = 14, kEndOfFile = 20 };
enum { kLongestFolder = 1024 };

static CreateCall real_create;
static SetCall real_set;
static HANDLE own_folder;
static WCHAR own_path[kLongestFolder] = L"\\??\\";
static int own_length;

// Returns the bare name of a file in the copy's own folder, or else an empty name.
static UNICODE_STRING name_in_own_folder(const OBJECT_ATTRIBUTES* file) {
  UNICODE_STRING name = *file->ObjectName;
  int length = name.Length / sizeof(WCHAR);
  int at = 0;
  if (file->RootDirectory == NULL) {
    while (at < length && at < own_length && name.Buffer[at] == own_path[at]) ++at;
    length = at == own_length ? length - at : 0;
    name.Buffer += at;
  }
  for (at = 0; at < length; ++at) {
    if (name.Buffer[at] == L'\\' || name.Buffer[at] == L'/') length = 0;
  }
  name.Length = name.MaximumLength = (USHORT)(length * sizeof(WCHAR));
  return name;
}

static NTSTATUS NTAPI create(HANDLE* opened, ACCESS_MASK access, OBJECT_ATTRIBUTES* file,
                             void* status, void* size, ULONG attributes, ULONG sharing,
                             ULONG disposition, ULONG options, void* extra, ULONG extra_size) {
  static WCHAR null_device[] = L"\\??\\NUL";
  const ACCESS_MASK reading =
      GENERIC_READ | GENERIC_EXECUTE | FILE_GENERIC_READ | FILE_GENERIC_EXECUTE;
  OBJECT_ATTRIBUTES target = *file;
  UNICODE_STRING name;
  if ((access & DELETE) != 0 || (options & (kDeleteOnClose | kById)) != 0) return kAccessDenied;
  if ((access & ~reading) != 0 || disposition != kOpenExisting) {
    if ((options & kDirectory) != 0) return kAccessDenied;
    name = name_in_own_folder(file);
    target.ObjectName = &name;
    target.RootDirectory = name.Length == 0 ? NULL : own_folder;
    if (name.Length == 0) {
      name.Buffer = null_device;
      name.Length = name.MaximumLength = sizeof null_device - sizeof(WCHAR);
    }
  }
  return real_create(opened, access, &target, status, size, attributes, sharing, disposition,
                     options, extra, extra_size);
}

static NTSTATUS NTAPI open_existing(HANDLE* opened, ACCESS_MASK access, OBJECT_ATTRIBUTES* file,
                                    void* status, ULONG sharing, ULONG options) {
  return create(opened, access, file, status, NULL, 0, sharing, kOpenExisting, options, NULL, 0);
}

// The other kinds of information rename a file, link it, or change its attributes.
static NTSTATUS NTAPI set(HANDLE file, void* status, void* value, ULONG size, ULONG kind) {
  if (kind != kPosition && kind != kEndOfFile) return kAccessDenied;
  return real_set(file, status, value, size, kind);
}

// A 32-bit function pops its own arguments, so each refusal takes as many as what it replaces.
typedef struct {
  void* words[11];
} ElevenArguments;
static NTSTATUS NTAPI refuse_one(void* argument) { return (void)argument, kAccessDenied; }
static NTSTATUS NTAPI refuse_eleven(ElevenArguments all) { return (void)all, kAccessDenied; }

static void replace_import(BYTE* module, FARPROC real, FARPROC own) {
  const IMAGE_NT_HEADERS* const headers =
      (const IMAGE_NT_HEADERS*)(module + ((const IMAGE_DOS_HEADER*)module)->e_lfanew);
  const DWORD imports =
      headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
  const IMAGE_IMPORT_DESCRIPTOR* library = (const IMAGE_IMPORT_DESCRIPTOR*)(module + imports);
  // A 32-bit process also holds modules of 64 bits, which its own code never calls.
  if (headers->OptionalHeader.Magic != IMAGE_NT_OPTIONAL_HDR_MAGIC || imports == 0) return;
  for (; library->Name != 0; ++library) {
    FARPROC* slot = (FARPROC*)(module + library->FirstThunk);
    for (; *slot != NULL; ++slot) {
      DWORD protection = 0;
      if (*slot != real) continue;
      if (!VirtualProtect(slot, sizeof *slot, PAGE_READWRITE, &protection)) ExitProcess(1);
      *slot = own;
      VirtualProtect(slot, sizeof *slot, protection, &protection);
    }
  }
}

// Returns the function that it has replaced.
static FARPROC replace(const char* name, void (*own)(void)) {
  const FARPROC real = GetProcAddress(GetModuleHandleA("ntdll.dll"), name);
  MEMORY_BASIC_INFORMATION region;
  BYTE* at = NULL;
  for (; real != NULL && VirtualQuery(at, &region, sizeof region) != 0; at += region.RegionSize) {
    if (region.Type == MEM_IMAGE && region.AllocationBase == at)
      replace_import(at, real, (FARPROC)own);
  }
  return real;
}

// The priority puts it before the constructors of her globals.
__attribute__((constructor(101))) static void confine(void) {
  typedef void (*Any)(void);
  own_length = lstrlenW(own_path);
  own_length += GetCurrentDirectoryW(kLongestFolder - own_length - 1, own_path + own_length);
  own_folder = CreateFileW(L".", FILE_TRAVERSE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                           OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
  if (own_folder == INVALID_HANDLE_VALUE || own_length >= kLongestFolder - 1) ExitProcess(1);
  own_path[own_length++] = L'\\';
  real_create = (CreateCall)(Any)replace("NtCreateFile", (Any)create);
  real_set = (SetCall)(Any)replace("NtSetInformationFile", (Any)set);
  replace("NtOpenFile", (Any)open_existing);
  replace("NtDeleteFile", (Any)refuse_one);
  replace("NtCreateUserProcess", (Any)refuse_eleven);
}
