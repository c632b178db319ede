# PyInstaller's description of the app, for all three systems. packaging/build.py runs it.
import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.append(str(Path(SPECPATH).parent))
from bootstrap.steps import SetupError
from bundle import contents, description, licences, llama

work = Path(sys.argv[1])
package = Path(metadata.distribution("handrail").locate_file("handrail"))
llama_libraries = package.with_name("llama_cpp") / "lib"
app_models = work / description.APP_MODELS_FOLDER


def as_data(folder, destination):
    files = (file for file in sorted(folder.rglob("*")) if file.is_file())
    return [(str(destination / file.relative_to(folder)), str(file), "DATA") for file in files]


analysis = Analysis(
    [str(Path(SPECPATH, "entry.py"))],
    binaries=[(str(file), "llama_cpp/lib") for file in llama_libraries.iterdir()],
    datas=[
        *collect_data_files("handrail", excludes=["training", "_data/models"]),
        *collect_data_files("holidays"),  # the translations of their names
        *collect_data_files("rapidocr", includes=["*.yaml", "models/*.onnx"]),
    ],
    hiddenimports=[
        *contents.own_modules(package),
        *contents.NAMED_MODULES,
        *collect_submodules("sqlglot.dialects"),
        *collect_submodules("holidays.countries"),  # each is imported by name, when first asked for
    ],
    hookspath=[str(Path(SPECPATH, "hooks"))],
    excludes=list(contents.UNUSED_MODULES),
    module_collection_mode={"PySide6": "py", "shiboken6": "py"},  # plain files, so that all of Qt can be replaced
)
if sys.platform == "linux":
    # GPU drivers load into our process, and need the system's libstdc++, libz, libffi and the rest.
    analysis.exclude_system_libraries()
binaries = [entry for entry in analysis.binaries if contents.is_wanted(entry[0])]
datas = [entry for entry in analysis.datas if contents.is_wanted(entry[0])]

try:
    shipped = licences.shipped_distributions(
        [
            Path(source)
            for _, source, kind in [*analysis.scripts, *analysis.pure, *binaries, *datas]
            if kind != "SYMLINK" and source not in (None, "-")  # a namespace package has no file
        ],
        metadata.distributions(),
        accounted_for=[Path(SPECPATH), Path(workpath), llama_libraries],
    )
    components = [licences.component_of(each) for each in shipped if each.name != "handrail"]
    licences.write_licences(
        components + licences.native_components(work / llama.SOURCE_FOLDER), work / "licences"
    )
except SetupError as error:
    sys.exit(str(error))

datas += as_data(work / "licences", Path("licences"))
datas += as_data(app_models, Path("handrail", "_data", "models"))
# Versions, and the entry points by which keyring and OpenTelemetry find their parts.
datas += [
    (str(file), str(file.locate()), "DATA")
    for each in shipped
    for file in each.files
    if file.parts[0].endswith(".dist-info") and file.name in ("METADATA", "entry_points.txt")
]

archive = PYZ(analysis.pure)

icon = None
if sys.platform != "linux":
    from bundle.icons import write_icon

    icon = str(write_icon(work / ("handrail.ico" if sys.platform == "win32" else "handrail.icns")))
on_windows = {"icon": icon, "manifest": str(Path(SPECPATH, "windows.manifest"))}


def executable(name, console):
    return EXE(
        archive,
        analysis.scripts,
        [("X utf8", None, "OPTION")],
        exclude_binaries=True,
        name=name,
        console=console,
        **(on_windows if sys.platform == "win32" else {}),
    )


executables = [executable(description.EXECUTABLE, console=True)]
if sys.platform != "linux":
    executables.append(executable(description.WINDOW_EXECUTABLE, console=False))
folder = COLLECT(*executables, binaries, datas, name=description.PACKAGE)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{description.NAME}.app",
        icon=icon,
        bundle_identifier=description.BUNDLE_ID,
        version=description.VERSION,
        info_plist={
            "CFBundleExecutable": description.WINDOW_EXECUTABLE,
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
        },
    )
