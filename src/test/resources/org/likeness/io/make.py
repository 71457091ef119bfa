"""Remakes the synthetic fixtures in stacks/, photos/ and hdr/, and some in stills/ and videos/.

Needs NumPy, tifffile, imagecodecs, zarr 2, pillow-heif and FFmpeg.
In stacks/, a pixel is x + 3y + 10k, where k counts the planes in ImageJ's order, series after series.
"""
import io
import os
import re
import shutil
import struct
import subprocess

import numcodecs
import numpy as np
import pillow_heif
import tifffile
import zarr
from PIL import Image

os.chdir(os.path.dirname(os.path.abspath(__file__)))
for folder in "stacks", "photos", "hdr":
    shutil.rmtree(folder, ignore_errors=True)
    os.mkdir(folder)


def planes(*shape, dtype="u2", first=0):
    y, x = np.mgrid[:18, :20]
    k = first + np.arange(np.prod(shape, dtype=int)).reshape(shape + (1, 1))
    return (x + 3 * y + 10 * k).astype(dtype)


def tiff(name, data, photometric="minisblack", **options):
    tifffile.imwrite("stacks/" + name, data, photometric=photometric, **options)


def last(data):
    return np.moveaxis(data, -3, -1)


tiff("2-samples.tif", planes(3, 2), planarconfig="separate", compression="packbits", rowsperstrip=5)
tiff("3-samples.tif", planes(3), "rgb", planarconfig="separate")
tiff("4-samples.tif", last(planes(4, dtype="u1")), "rgb", compression="lzw", predictor=2)
tiff("5-samples.tif", last(planes(5)), planarconfig="contig", tile=(16, 16), compression="zstd")
tiff("int64.tif", planes(2, dtype=">i8"), compression="zlib", byteorder=">")
tiff("half.tif", planes(1, dtype="f2"))
tiff("predicted-floats.tif", planes(2, dtype="f4"), compression="zlib", predictor=3, bigtiff=True)
tiff("named-axes.tif", planes(3, 2).swapaxes(0, 1), metadata={"axes": "CTYX"})
ramp = np.arange(256, dtype="u2") * 257
tiff("green.tif", planes(1, dtype="u1"), "palette", colormap=[0 * ramp, ramp, 0 * ramp], compression="lzw")
for name, flag in ("thumbnail.tif", 1), ("unflagged-thumbnail.tif", 0):
    with tifffile.TiffWriter("stacks/" + name) as out:
        out.write(planes()[::3, ::3], subfiletype=flag, metadata=None)
        out.write(planes(2), metadata=None)

with tifffile.TiffWriter("stacks/positions.ome.tif") as out:
    for series in range(2):
        scale = {"PhysicalSizeX": 500, "PhysicalSizeXUnit": "nm", "TimeIncrement": 2, "TimeIncrementUnit": "min"}
        out.write(planes(3, 2, first=6 * series).swapaxes(0, 1), photometric="minisblack", metadata={"axes": "CTYX", **scale})

# As Micro-Manager writes: each file describes the whole set. Here a position spans two files, and stops early.
os.mkdir("stacks/set")
files = ["a", "a", "a_1", "b", "b", "b"]
xml = '<OME xmlns="http://www.openmicroscopy.org/Schemas/OME/2015-01">'
for series in range(2):
    xml += f'<Image ID="Image:{series}"><Pixels ID="Pixels:{series}" DimensionOrder="XYCZT" Type="uint16" SizeX="20" SizeY="18" SizeC="1" SizeZ="1" SizeT="5">'
    for k in range(3 * series, 3 * series + 3):
        xml += f'<TiffData FirstT="{k % 3}" IFD="{files[:k].count(files[k])}" PlaneCount="1"><UUID FileName="{files[k]}.ome.tif">urn:uuid:{files[k]}</UUID></TiffData>'
    xml += "</Pixels></Image>"
for name in set(files):
    tiff(f"set/{name}.ome.tif", planes(6)[[f == name for f in files]], description=xml + "</OME>", metadata=None)

# Zeiss declares three channels as RGB, and follows each page with a thumbnail.
block = bytearray(272)
struct.pack_into("<Ii8i3d", block, 0, 0x400494C, len(block), 20, 18, 2, 3, 1, 2, 10, 9, 5e-7, 5e-7, 2e-6)
with tifffile.TiffWriter("stacks/zeiss.lsm") as out:
    for z, page in enumerate(planes(2, 3)):
        tags = [] if z else [(34412, "B", len(block), bytes(block), False)]
        out.write(page, photometric="rgb", planarconfig="separate", extratags=tags, metadata=None)
        out.write(np.zeros((3, 9, 10), "u1"), photometric="rgb", planarconfig="separate", subfiletype=1, metadata=None)

# MetaMorph has tags for the first plane only.
tiff("metamorph.stk", planes(), extratags=[(33629, "2I", 3, (1, 1) * 3, False)], metadata=None)
with open("stacks/metamorph.stk", "ab") as out:
    out.write(planes(2, first=1).tobytes())


def element(group, number, kind, value):
    length = struct.pack("<HI", 0, len(value)) if kind == b"OW" else struct.pack("<H", len(value))
    return struct.pack("<HH", group, number) + kind + length + value


with open("stacks/IM0001", "wb") as out:
    out.write(b"II*\0\x08\0\0\0".ljust(128, b"\0") + b"DICM" + element(2, 0x10, b"UI", b"1.2.840.10008.1.2.1\0"))
    for number, value in (0x10, 18), (0x11, 20), (0x100, 16):
        out.write(element(0x28, number, b"US", struct.pack("<H", value)))
    out.write(element(0x7FE0, 0x10, b"OW", planes().tobytes()))


def ome_zarr(group, data, **options):
    group.array("0", data, **options)
    axes = [{"name": "c", "type": "channel"}] + [{"name": name, "type": "space", "unit": "micrometer"} for name in "zyx"]
    scale = [{"type": "scale", "scale": [1, 2, 0.5, 0.5]}]
    group.attrs["multiscales"] = [{"version": "0.4", "axes": axes, "datasets": [{"path": "0", "coordinateTransformations": scale}]}]


plate = zarr.open_group("stacks/plate.zarr", "w")
Blosc = numcodecs.Blosc
for series, options in enumerate(
    [
        {"compressor": Blosc("lz4", shuffle=Blosc.SHUFFLE), "chunks": (2, 2, 16, 20), "dimension_separator": "/"},
        {"compressor": Blosc("zstd", shuffle=Blosc.BITSHUFFLE), "chunks": (2, 2, 18, 16)},
        {"compressor": Blosc("blosclz", clevel=9), "order": "F"},
        {"compressor": numcodecs.GZip(), "dtype": ">f4"},
    ]
):
    ome_zarr(plate.create_group(f"A/{series + 1}/0"), planes(2, 2, first=4 * series).swapaxes(0, 1), **options)

# A photo whose red is 2x and whose green is 2y, in tiles that reach past it, and stored on its side.
y, x = np.mgrid[:70, :100]
photo = Image.fromarray(np.dstack([2 * x, 2 * y, 0 * x + 90]).astype("u1"))


def box(name, *parts):
    return struct.pack(">I", 8 + sum(map(len, parts))) + name + b"".join(parts)


def coded(tile):
    """The hvcC box and the data of a picture, as libheif writes them."""
    out = io.BytesIO()
    pillow_heif.from_pillow(tile).save(out, quality=80)
    file = out.getvalue()
    start = file.index(b"hvcC") - 4
    return file[start : start + struct.unpack_from(">I", file, start)[0]], file[file.index(b"mdat") + 4 :]


def grid(start):
    """The boxes that an iPhone writes for items 1 to 4, which start at `start`, and their grid, item 5."""
    full = bytes(4)
    offsets = start + np.cumsum([0] + [len(data) for _, data in tiles])
    places = [struct.pack(">4H2I", i + 1, 0, 0, 1, offsets[i], len(tiles[i][1])) for i in range(4)]
    infos = [box(b"infe", struct.pack(">B3x2H4sx", 2, i + 1, 0, b"hvc1" if i < 4 else b"grid")) for i in range(5)]
    sizes = [box(b"ispe", struct.pack(">4x2I", *size)) for size in ((64, 64), sideways.size)]
    lists = [struct.pack(">H3B", i + 1, 2, *((0x81, 2) if i < 4 else (3, 0x84))) for i in range(5)]
    return box(b"ftyp", b"heic", full, b"mif1heic") + box(
        b"meta",
        full,
        box(b"hdlr", full, full, b"pict", bytes(13)),
        box(b"pitm", full, b"\0\5"),
        box(b"iinf", full, b"\0\5", *infos),
        box(b"iref", full, box(b"dimg", struct.pack(">6H", 5, 4, 1, 2, 3, 4))),
        box(b"iprp", box(b"ipco", tiles[0][0], *sizes, box(b"irot", b"\3")), box(b"ipma", full, b"\0\0\0\5", *lists)),
        box(b"idat", struct.pack(">4B2H", 0, 0, 1, 1, *sideways.size)),
        box(b"iloc", b"\1\0\0\0\x44\0\0\5", *places, struct.pack(">4H2I", 5, 1, 0, 1, 0, 8)),
    )


sideways = photo.transpose(Image.ROTATE_90)
tiles = [coded(sideways.crop((x, y, x + 64, y + 64))) for y in (0, 64) for x in (0, 64)]
with open("photos/tiled.heic", "wb") as out:
    out.write(grid(len(grid(0)) + 8) + box(b"mdat", *(data for _, data in tiles)))
by_libheif = pillow_heif.open_heif("photos/tiled.heic")
assert np.abs(np.asarray(by_libheif) - np.asarray(photo, int)).mean() < 2
exif = Image.Exif()
exif[274] = 2
pillow_heif.from_pillow(photo.transpose(Image.FLIP_LEFT_RIGHT)).save("photos/mirrored.heic", quality=80, exif=exif.tobytes())
photo.save("photo.png")
subprocess.run("ffmpeg -v error -i photo.png -crf 15 -bitexact photos/photo.avif".split(), check=True)
os.remove("photo.png")



def golomb(number):
    return "0" * ((number + 1).bit_length() - 1) + f"{number + 1:b}"


def packed(bits):
    return int(bits + "0" * (-len(bits) % 8), 2).to_bytes((len(bits) + 7) // 8, "big")


def unit(header, payload):
    return b"\0\0\0\1" + bytes([header]) + re.sub(b"\0\0(?=[\0-\3])", b"\0\0\3", payload)


# The ramp of make.sh, as H.264 that codes each field by itself. No free encoder does, so its blocks are uncompressed.
sequence = "010011010000000000011110" + "11" + golomb(2) + golomb(2) + "0" + golomb(1) + "1" + "001" + "1111" + golomb(2) + "01"
stream = b""
for frame in range(12):
    for bottom in 0, 1:
        is_key = frame % 4 == 0 and not bottom
        if is_key:
            stream += unit(0x67, packed(sequence)) + unit(0x68, packed("1100111000111100" + "1"))
        bits = "1" + golomb(7) + "1" + f"{frame % 4:04b}" + f"1{bottom}" + ("100" if is_key else "0") + "1" + golomb(1)
        y, x = np.mgrid[bottom:32:2, :32]
        luma = np.round(16 + np.minimum(255, 20 + 2 * x + 2 * y + 10 * frame) * 219 / 255).astype("u1")
        blocks = [packed(start + golomb(25)) + block.tobytes() + b"\x80" * 128 for start, block in zip((bits, ""), np.hsplit(luma, 2))]
        stream += unit(0x65 if is_key else 0x61, b"".join(blocks) + b"\x80")
for name in "fields.mts", "fields.mp4":
    stamps = "setts=ts=N/50/TB"
    subprocess.run(f"ffmpeg -v fatal -y -f h264 -i - -c copy -bsf:v {stamps} -bitexact videos/{name}".split(), input=stream, check=True)

# Pages that are no plain numbers.
y, x = np.mgrid[:24, :32]
grey = Image.fromarray((20 + 2 * x + 2 * y).astype("u1"))
grey.convert("RGB").save("stills/jpeg.tif", compression="jpeg", quality=95)
grey.convert("CMYK").save("stills/cmyk.tif")
tifffile.imwrite("stills/opaque-alpha.tif", np.asarray(grey.convert("RGBA")), compression="lzw")

# Bars of 18% grey and of reference white at the signal levels of ITU-R BT.2408, and of the peak.
for name, transfer, levels in ("pq", "smpte2084", (0.38, 0.58, 1)), ("hlg", "arib-std-b67", (0.38, 0.75, 1)):
    luma = np.tile(np.repeat(64 + 876 * np.array(levels), 16), 16)
    tags = f"setparams=color_trc={transfer}:color_primaries=bt2020:colorspace=bt2020nc:range=tv"
    subprocess.run(
        f"ffmpeg -v error -f rawvideo -pix_fmt yuv420p10le -s 48x16 -i - -vf {tags} -c:v libx265 -x265-params lossless=1:info=0:log-level=0 -bitexact hdr/{name}.mp4".split(),
        input=np.concatenate([luma, np.full(luma.size // 2, 512)]).round().astype("<u2").tobytes(),
        check=True,
    )
