"""What this folder adds to the app."""

from tableside.core.features import Feature
from tableside.on_device.downloads import download
from tableside.web.pwa import FURTHER_FILES

FEATURE = Feature(FURTHER_FILES(download))
