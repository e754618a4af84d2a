"""The app as a static site, which installs to a home screen and works offline."""

import base64
import json

import typst

from lockwright.publishing.app import App
from lockwright.resources import TEMPLATES

ICON_SIDES = (192, 512)
_KEY = (
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-8 -8.5 40 40'><path fill='#e8c468' fill-rule='evenodd' "
    "d='M7 5a6.5 6.5 0 1 0 6.1 8.7H16V17h3v-3.3h1V18h3V9.5h-9.8A6.5 6.5 0 0 0 7 5Z"
    "M6 9a2.5 2.5 0 1 1 0 5 2.5 2.5 0 0 1 0-5Z'/></svg>"
)
_ICON = b"""#set page(width: 72pt, height: 72pt, margin: 0pt, fill: rgb(sys.inputs.ground))
#image(bytes(json(bytes(sys.inputs.picture))), width: 100%, height: 100%, fit: "cover")"""


def site_files(app: App) -> dict[str, bytes]:
    """Returns the files of the site, by their names."""
    cover = next(iter(app.packs.values()))["cover"]
    picture = base64.b64decode(cover.partition(",")[2]) if cover else _KEY.encode()
    inputs = {"ground": app.ground, "picture": json.dumps(list(picture))}
    fonts = typst.Fonts(False)
    icons = {
        side: typst.compile(_ICON, format="png", ppi=side, sys_inputs=inputs, font_paths=fonts) for side in ICON_SIDES
    }
    manifest = {
        "name": app.title,
        "short_name": app.title[:30],
        "start_url": "./",
        "display": "standalone",
        "background_color": app.ground,
        "theme_color": app.ground,
        "icons": [{"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png"} for side in icons],
    }
    return {f"icon-{side}.png": png for side, png in icons.items() if isinstance(png, bytes)} | {
        "manifest.webmanifest": json.dumps(manifest, indent=1).encode(),
        "worker.js": (TEMPLATES / "site/worker.js").read_bytes(),
        "index.html": app.html(site=True),
    }
