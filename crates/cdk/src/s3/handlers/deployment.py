"""Serves `Custom::CDKBucketDeployment`, also for the resources that aws-cdk-lib deployed."""

import io
import json
import mimetypes
import tempfile
import threading
import uuid
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from fnmatch import fnmatchcase
from functools import partial
from typing import IO, Any, NamedTuple
from zipfile import ZipFile, ZipInfo

import boto3
from boto3.s3.transfer import TransferConfig
from botocore.config import Config
from botocore.exceptions import ClientError
from respond import Json, fail, serve

Opener = Callable[[], IO[bytes]]

OWNER_TAG = "aws-cdk:cr-owned"
THREADS = 16
UPLOAD_ARGUMENTS = {
    "acl": "ACL",
    "cache-control": "CacheControl",
    "content-disposition": "ContentDisposition",
    "content-encoding": "ContentEncoding",
    "content-language": "ContentLanguage",
    "content-type": "ContentType",
    "expires": "Expires",
    "sse": "ServerSideEncryption",
    "sse-kms-key-id": "SSEKMSKeyId",
    "storage-class": "StorageClass",
    "website-redirect": "WebsiteRedirectLocation",
}
# Python 3.13 does not know these.
for font in ("otf", "ttf", "woff", "woff2"):
    mimetypes.add_type(f"font/{font}", f".{font}")


class Destination(NamedTuple):
    bucket: str
    folder: str


def folder_of(prefix: str) -> str:
    """What keys start with. A prefix is a folder, so `web` does not cover `website/`."""
    return "" if prefix in ("", "/") else prefix.removesuffix("/") + "/"


def destination_of(properties: Json) -> Destination:
    prefix = properties.get("DestinationBucketKeyPrefix", "")
    return Destination(properties["DestinationBucketName"], folder_of(prefix))


def is_on(properties: Json, name: str, default: bool = True) -> bool:
    """CloudFormation sends truth values as text."""
    return str(properties.get(name, default)).lower() == "true"


def is_chosen(properties: Json, path: str) -> bool:
    def matches(name: str) -> bool:
        return any(fnmatchcase(path, pattern) for pattern in properties.get(name, []))

    return matches("Include") or not matches("Exclude")


def filled(archive: ZipFile, entry: ZipInfo, markers: Json, config: Json) -> IO[bytes]:
    """A file of an archive, with the values that its markers stand for."""
    if not markers:
        return archive.open(entry)
    content = archive.read(entry)
    for marker, value in markers.items():
        if not isinstance(value, str):
            content = content.replace(f'"{marker}"'.encode(), marker.encode())
            text = json.dumps(value)
        elif marker in config.get("markerEncodings", {}):
            text = json.dumps(value)
        else:
            text = json.dumps(value)[1:-1] if is_on(config, "jsonEscape", False) else value
        content = content.replace(marker.encode(), text.encode())
    return io.BytesIO(content)


def of_source(properties: Json, name: str, index: int) -> Json:
    """A source's entry in a list that leaves out the empty entries at its end."""
    entries: list[Json] = properties.get(name, [])
    return entries[index] if index < len(entries) else {}


def fetch(s3: Any, properties: Json, cleanup: ExitStack) -> dict[str, Opener]:
    """Downloads every source, and gives a way to open each file by its path."""
    files: dict[str, Opener] = {}
    scratch = cleanup.enter_context(tempfile.TemporaryDirectory())
    sources = zip(properties["SourceBucketNames"], properties["SourceObjectKeys"], strict=True)
    for index, (bucket, key) in enumerate(sources):
        local = f"{scratch}/{index}"
        s3.download_file(bucket, key, local)
        if not is_on(properties, "Extract"):
            files[key.rpartition("/")[2]] = partial(io.FileIO, local)
            continue
        markers = of_source(properties, "SourceMarkers", index)
        config = of_source(properties, "SourceMarkersConfig", index)
        archive = cleanup.enter_context(ZipFile(local))
        for entry in archive.infolist():
            parts = [part for part in entry.filename.split("/") if part not in ("", ".", "..")]
            if parts and not entry.is_dir():
                files["/".join(parts)] = partial(filled, archive, entry, markers, config)
    return files


def upload(s3: Any, properties: Json) -> set[str]:
    """Copies the sources' files, and gives their keys."""
    bucket, folder = destination_of(properties)
    system = properties.get("SystemMetadata", {})
    arguments = {UPLOAD_ARGUMENTS[name]: value for name, value in system.items()}
    arguments["Metadata"] = properties.get("UserMetadata", {})

    def put(path: str, opener: Opener) -> str:
        guess = mimetypes.guess_type(f"/{path}")[0]
        extra = {"ContentType": guess, **arguments} if guess else {**arguments}
        with opener() as body:
            config = TransferConfig(use_threads=False)
            s3.upload_fileobj(body, bucket, folder + path, ExtraArgs=extra, Config=config)
        return folder + path

    with ExitStack() as cleanup:
        files = fetch(s3, properties, cleanup)
        chosen = {path: opener for path, opener in files.items() if is_chosen(properties, path)}
        with ThreadPoolExecutor(THREADS) as pool:
            return set(pool.map(put, chosen, chosen.values()))


def keys_in(s3: Any, place: Destination) -> Iterator[str]:
    pages = s3.get_paginator("list_objects_v2").paginate(Bucket=place.bucket, Prefix=place.folder)
    for page in pages:
        yield from (entry["Key"] for entry in page.get("Contents", []))


def delete(s3: Any, bucket: str, keys: Iterable[str]) -> None:
    objects = [{"Key": key} for key in keys]
    for start in range(0, len(objects), 1000):
        batch = {"Objects": objects[start : start + 1000], "Quiet": True}
        # S3 answers 200 even where it refuses an object.
        if refused := s3.delete_objects(Bucket=bucket, Delete=batch).get("Errors"):
            raise RuntimeError(f"S3 did not delete {refused[0]['Key']}: {refused[0]['Message']}")


def owned_prefixes(s3: Any, bucket: str) -> list[str]:
    """The prefix of each deployment whose tag is on the bucket."""
    try:
        tags = [tag["Key"] for tag in s3.get_bucket_tagging(Bucket=bucket)["TagSet"]]
    except ClientError as error:
        if error.response["Error"]["Code"] == "NoSuchTagSet":
            return []
        raise
    owners = [tag.removeprefix(f"{OWNER_TAG}:") for tag in tags if tag.startswith(f"{OWNER_TAG}:")]
    return [owner.rpartition(":")[0] for owner in owners]


def abandon(s3: Any, place: Destination, kept: set[str] | None) -> None:
    """Empties a former destination, but for `kept` and the folders that deployments own.

    `kept` is None for a Delete. That leaves everything if the name of another deployment's prefix
    starts with this one's, as it does with aws-cdk-lib's handler.
    """
    try:
        prefixes = owned_prefixes(s3, place.bucket)
        start = place.folder.removesuffix("/")
        if kept is None and any(prefix.startswith(start) for prefix in prefixes):
            return
        owned = tuple(map(folder_of, prefixes))
        keys = set(keys_in(s3, place)) - (kept or set())
        delete(s3, place.bucket, sorted(key for key in keys if not key.startswith(owned)))
    except ClientError as error:
        if error.response["Error"]["Code"] != "NoSuchBucket":
            raise


def invalidate(properties: Json, is_delete: bool) -> None:
    distribution = properties.get("DistributionId")
    if not distribution:
        return
    whole_folder = f"/{destination_of(properties).folder.removeprefix('/')}*"
    paths = properties.get("DistributionPaths", [whole_folder])
    batch = {
        "CallerReference": str(uuid.uuid4()),
        "Paths": {"Quantity": len(paths), "Items": paths},
    }
    retries = Config(retries={"mode": "standard", "max_attempts": 10})
    cloudfront = boto3.client("cloudfront", config=retries)
    try:
        made = cloudfront.create_invalidation(DistributionId=distribution, InvalidationBatch=batch)
    except ClientError as error:
        if is_delete and error.response["Error"]["Code"] == "NoSuchDistribution":
            return
        raise
    if is_on(properties, "WaitForDistributionInvalidation"):
        cloudfront.get_waiter("invalidation_completed").wait(
            DistributionId=distribution,
            Id=made["Invalidation"]["Id"],
            WaiterConfig={"Delay": 10, "MaxAttempts": 90},
        )


def deploy(event: Json) -> Json:
    properties = event["ResourceProperties"]
    signing = {"payload_signing_enabled": True} if is_on(properties, "SignContent", False) else None
    s3 = boto3.client("s3", config=Config(max_pool_connections=THREADS, s3=signing))
    place, retains = destination_of(properties), is_on(properties, "RetainOnDelete")
    if event["RequestType"] == "Delete":
        if not retains:
            abandon(s3, place, None)
            invalidate(properties, is_delete=True)
        return {}

    # Nothing is deleted until every file is there.
    written = upload(s3, properties)
    if is_on(properties, "Prune"):
        # A key that ends in a slash is an empty folder, which `aws s3 sync` leaves too.
        others = (key for key in keys_in(s3, place) if key not in written and key[-1] != "/")
        chosen = (key for key in others if is_chosen(properties, key.removeprefix(place.folder)))
        delete(s3, place.bucket, chosen)
    before = destination_of(event.get("OldResourceProperties") or properties)
    if before != place and not retains:
        abandon(s3, before, written if before.bucket == place.bucket else set())
    invalidate(properties, is_delete=False)
    return {
        "DestinationBucketArn": properties.get("DestinationBucketArn", ""),
        "SourceObjectKeys": properties["SourceObjectKeys"]
        if is_on(properties, "OutputObjectKeys")
        else [],
    }


def handler(event: Json, context: Any) -> None:
    # Without an answer, CloudFormation would wait for an hour.
    reason = "the function ran out of time; give it more memory, or do not wait for invalidation"
    alarm = threading.Timer(
        context.get_remaining_time_in_millis() / 1000 - 5, fail, (event, reason)
    )
    alarm.start()
    try:
        serve(event, deploy)
    finally:
        alarm.cancel()
