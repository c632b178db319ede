"""One training process: LoRA through PEFT, run by transformers' Trainer on Accelerate."""

import math
import os
import sys
import time
from collections.abc import Callable
from typing import Any

import peft
import torch
import transformers

from handrail.errors import HandrailError
from handrail.executor.cores import physical_cores
from handrail.research.training.batches import passes_per_device, rows_of
from handrail.research.training.job import WHOLE, Job, last_checkpoint
from handrail.research.training.packing import ATTENTION, pack

_WARM_UP_SHARE = 0.1


def fit(job: Job, number: int, tell: Callable[[str], None]) -> None:
    """`number` counts the job's processes from 0. The first one reports, and saves the adapter."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    if not job.hardware.gpus:
        torch.set_num_threads(max(1, physical_cores() // job.processes))
    if job.processes > 1:
        _meet_the_others(job, number)
    passes = passes_per_device(job.recipe, job.processes)
    trainer = transformers.Trainer(
        args=_arguments(job, passes),
        model=_with_adapter(job),
        train_dataset=[row for step in job.steps for row in rows_of(step, passes * job.processes)],
        data_collator=lambda rows: pack(rows[0]),
        callbacks=[_Watcher(job, tell)],
    )
    trainer.remove_callback(transformers.PrinterCallback)
    checkpoint = last_checkpoint(job.checkpoints)
    trainer.train(resume_from_checkpoint=str(checkpoint) if checkpoint else None)
    if number == 0:
        trainer.model.save_pretrained(job.adapter, save_embedding_layers=False)
        (job.adapter / WHOLE).touch()


def _with_adapter(job: Job) -> Any:
    model = transformers.AutoModelForCausalLM.from_pretrained(
        job.weights,
        dtype=torch.bfloat16 if job.hardware.bfloat16 else torch.float32,
        attn_implementation=ATTENTION,
        use_safetensors=True,
        trust_remote_code=False,
        local_files_only=True,
    )
    transformers.set_seed(job.recipe.seed)
    rank = job.recipe.rank
    lora = peft.LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear", task_type="CAUSAL_LM")
    if job.begins_from:
        model = peft.PeftModel.from_pretrained(model, job.begins_from, is_trainable=True)
    else:
        model = peft.get_peft_model(model, lora)
    for layer in model.modules():
        if isinstance(layer, peft.tuners.lora.LoraLayer):
            # The adapter is kept in float32. Its inputs would be widened to that, and narrowed again at once.
            layer.cast_input_dtype_enabled = False
    return model


def _arguments(job: Job, passes: int) -> Any:
    arguments = transformers.TrainingArguments(
        output_dir=str(job.checkpoints),
        # The rows are already laid out for all epochs, a step after another.
        num_train_epochs=1,
        train_sampling_strategy="sequential",
        per_device_train_batch_size=1,
        gradient_accumulation_steps=passes,
        remove_unused_columns=False,
        learning_rate=job.recipe.learning_rate,
        lr_scheduler_type="cosine",
        warmup_steps=int(_WARM_UP_SHARE * len(job.steps)),
        seed=job.recipe.seed,
        use_cpu=not job.hardware.gpus,
        bf16=job.hardware.bfloat16,
        ddp_find_unused_parameters=False,
        dataloader_pin_memory=False,
        save_steps=job.checkpoint_every,
        save_total_limit=2,
        logging_steps=1,
        logging_nan_inf_filter=False,
        disable_tqdm=True,
        report_to="none",
    )
    arguments._n_gpu = min(arguments.n_gpu, 1)  # or a lone process would cut each row up among all GPUs
    return arguments


def _meet_the_others(job: Job, number: int) -> None:
    """Accelerate takes over the group from here."""
    place = {"RANK": number, "LOCAL_RANK": number, "WORLD_SIZE": job.processes}
    os.environ.update({name: str(value) for name, value in place.items()})
    os.environ["LOCAL_WORLD_SIZE"] = str(job.processes)
    os.environ.setdefault("MASTER_ADDR", "127.0.0.1")
    os.environ.setdefault("OMP_NUM_THREADS", str(torch.get_num_threads()))
    if sys.platform == "linux":  # they are all on this machine, so nothing listens on the network
        os.environ.setdefault("GLOO_SOCKET_IFNAME", "lo")
        os.environ.setdefault("NCCL_SOCKET_IFNAME", "lo")
    backend = "nccl" if job.hardware.gpus and torch.distributed.is_nccl_available() else "gloo"
    store = torch.distributed.FileStore(str(job.meeting), job.processes)
    torch.distributed.init_process_group(backend, store=store, rank=number, world_size=job.processes)


class _Watcher(transformers.TrainerCallback):  # type: ignore[misc]
    def __init__(self, job: Job, tell: Callable[[str], None]) -> None:
        self._job, self._tell = job, tell
        self._began, self._first_step = 0.0, 0

    def on_train_begin(self, _arguments: Any, state: Any, _control: Any, **_: Any) -> None:
        self._began, self._first_step = time.monotonic(), state.global_step

    def on_log(self, _arguments: Any, state: Any, _control: Any, logs: dict[str, float], **_: Any) -> None:
        if "loss" not in logs:
            return
        if not math.isfinite(logs["loss"] + logs.get("grad_norm", 0)):
            raise HandrailError(
                "Training diverged. Start again with a lower --learning-rate and a new --output."
            )
        if state.is_world_process_zero:
            step, total = state.global_step, state.max_steps
            minutes = (time.monotonic() - self._began) / 60 / (step - self._first_step) * (total - step)
            self._tell(f"Step {step}/{total}: loss {logs['loss']:.4f}, about {math.ceil(minutes)} min left")

    def on_save(self, _arguments: Any, state: Any, _control: Any, **_: Any) -> None:
        if self._job.processes > 1:
            torch.distributed.barrier()
        if state.is_world_process_zero:
            (self._job.checkpoints / f"checkpoint-{state.global_step}" / WHOLE).touch()
